"""Marking an answer by a stored decision, after the nets have changed."""

import pytest

from engine.match.actions import Cube, Play, Roll
from engine.match.match import Match
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import weigh, weigh_again
from engine.rules.position import Variant
from engine.search.evaluator import for_opponent
from engine.search.judge import Judge

OPENED = Match.start(Terms(Variant.SHORT, Scoring.CUBE)).after(Roll((3, 1)))


@pytest.fixture
def judge(judges):
    return judges(Variant.SHORT)


@pytest.fixture
def earlier(judge):
    """A judge that disagrees with the present one about everything."""
    return Judge(lambda boards: for_opponent(judge.evaluate(boards)), judge.scout)


def test_the_plays_that_a_review_listed_keep_its_figures(judge, earlier):
    stored = weigh(earlier, OPENED, None, 0)
    assert weigh(judge, OPENED, stored.choices[0].action).mark
    for choice in stored.choices:
        again = weigh_again(judge, OPENED, stored, choice.action)
        assert (again.played, again.choices) == (choice, stored.choices)


def test_the_reviews_play_is_right_in_either_order_of_its_steps(judge, earlier):
    stored = weigh(judge, OPENED, None, 0)
    backwards = Play(stored.choices[0].action.steps[::-1])
    assert weigh_again(earlier, OPENED, stored, backwards).loss == 0


def test_a_play_that_beats_the_reviews_is_not_marked_either(judge, earlier):
    stored, better = weigh(earlier, OPENED, None, 0), weigh(judge, OPENED, None).played.action
    assert weigh_again(judge, OPENED, stored, better).loss == 0


def test_a_reviews_answer_to_a_double_stays_right(judge):
    doubled = OPENED.after(Play(OPENED.turn.ending(0).steps)).after(Cube.DOUBLE)
    sure = Judge(lambda boards: 0 * judge.evaluate(boards) + [1, 0, 0, 0, 0, 0])
    stored = weigh(sure, doubled, None, 0)
    assert stored.choices[0].action is Cube.DROP and weigh(judge, doubled, Cube.DROP).mark
    assert weigh_again(judge, doubled, stored, Cube.DROP).loss == 0
