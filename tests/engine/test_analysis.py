"""Answers about any position."""

from dataclasses import astuple

import pytest

from engine.analysis import analyse_cube, analyse_plays
from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.review.verdicts import CubeAdvice
from engine.rules.position import Variant
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Step, Turn
from engine.search.decisions import rank_plays
from tests.engine.setups import OPENING, long, opening, short

MONEY = Stakes(Terms(Variant.SHORT, Scoring.CUBE))
MAKING_THE_POINT, BURYING = (Step(6, 1), Step(8, 3)), (Step(6, 3), Step(3, 1))


@pytest.fixture
def judge(judges):
    return judges(Variant.SHORT)


@pytest.mark.parametrize("depth", range(3))
def test_the_candidates_come_best_first_with_the_searchs_figures(judge, depth):
    turn = opening(3, 1)
    plays, known = analyse_plays(judge, turn, MONEY, depth), rank_plays(judge, turn, MONEY, depth)[0]
    best, odds = plays[0], plays[0].odds
    assert len(plays) == 5 and set(best.steps) == set(MAKING_THE_POINT)
    assert [play.loss for play in plays] == pytest.approx(sorted(play.loss for play in plays), abs=0.001)
    assert (best.equity, odds.win, odds.win_mars, odds.lose_mars) == pytest.approx(
        (known.equity, known.win, *known.marses), abs=1e-4
    )
    assert 0 < odds.win_koks < odds.win_mars and 0 < odds.lose_koks < odds.lose_mars


def test_a_koks_is_also_a_mars_and_a_win(judges):
    turn = Turn.begin(long({1: 1}, {24: 15}), (2, 1))
    (play,) = analyse_plays(judges(Variant.LONG), turn, Stakes(Terms(Variant.LONG, koks=True)), 2)
    assert (play.equity, astuple(play.odds)) == (3, (1, 1, 1, 0, 0))


def test_a_given_play_is_listed_however_bad_and_never_twice(judge):
    assert analyse_plays(judge, opening(3, 1), MONEY, 1, 2, BURYING)[2].steps == BURYING
    first, _ = analyse_plays(judge, opening(3, 1), MONEY, 1, 2, MAKING_THE_POINT)
    assert first.steps == MAKING_THE_POINT


def test_a_play_costs_what_it_trails_the_best_by(judge):
    best, played = analyse_plays(judge, opening(3, 1), MONEY, 1, 1, BURYING)
    assert played.loss == pytest.approx(best.equity - played.equity) and played.loss > 0.2
    assert analyse_plays(judge, opening(3, 1), MONEY, 1, 1, MAKING_THE_POINT)[-1].loss == 0


@pytest.mark.parametrize(
    ("steps", "rule"), [((Step(8, 3),), Rule.BOTH_DICE), ((Step(13, 1), Step(8, 3)), Rule.POINT_CLOSED)]
)
def test_a_forbidden_play_gets_its_rule_and_no_cost(judge, steps, rule):
    with pytest.raises(IllegalMove) as refusal:
        analyse_plays(judge, opening(3, 1), MONEY, 0, 1, steps)
    assert refusal.value.rule is rule


@pytest.mark.parametrize(
    ("position", "advice"),
    [
        (short(OPENING, OPENING), CubeAdvice.NO_DOUBLE),
        (short({5: 1, 2: 1}, {1: 1}), CubeAdvice.DOUBLE_TAKE),
        (short({3: 1, 1: 1}, {1: 1}), CubeAdvice.DOUBLE_DROP),
        (short({1: 2}, {12: 15}), CubeAdvice.TOO_GOOD),
    ],
)
def test_the_cube_gets_its_verdict(judge, position, advice):
    assert analyse_cube(judge, position, MONEY, 1).advice is advice


def test_without_a_cube_there_are_chances_but_no_verdict(judge):
    cube = analyse_cube(judge, short({5: 1, 2: 1}, {1: 1}), Stakes(Terms(Variant.SHORT)), 1)
    assert (cube.take, cube.advice, cube.odds.win) == (None, None, pytest.approx(19 / 36))
