"""Judging decisions and rolls."""

from dataclasses import replace
from itertools import islice, permutations

import numpy as np
import pytest
from pydantic import TypeAdapter

from engine.match.actions import Cube, Play, Resign, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import judge_moments, review_game, weigh
from engine.review.verdicts import Kind, Mark, Review
from engine.rules.position import Position, Variant
from engine.rules.turn import Step
from engine.search.decisions import Ranking
from engine.search.judge import Judge
from tests.engine.notation.games import random_actions

MONEY = Terms(Variant.SHORT, Scoring.CUBE)
MAKES_THE_POINT = Play((Step(6, 1), Step(8, 3)))
WRECKS_THE_BOARD = Play((Step(6, 3), Step(3, 1)))
OPENED = Match.start(MONEY).after(Roll((3, 1)))


@pytest.fixture
def judge(judges):
    return judges(Variant.SHORT)


def ending(mine, theirs, phase=Phase.ROLL, dice=None):
    return Match(MONEY, Position.of(Variant.SHORT, mine, theirs), phase=phase, dice=dice)


def game_of(*actions, terms=MONEY):
    return Game(terms, (0, 0), False, actions)


def test_the_best_play_loses_nothing_in_whatever_order_it_is_made(judge):
    decision = weigh(judge, OPENED, MAKES_THE_POINT)
    assert (decision.kind, decision.loss, decision.mark, decision.counted) == (Kind.PLAY, 0, Mark.NONE, True)
    assert decision.choices[0] == decision.played and decision.played.action == MAKES_THE_POINT
    assert len(decision.choices) == 4 and 0.5 < decision.played.win < 0.62


def test_a_bad_play_is_a_blunder_beside_the_best(judge):
    decision = weigh(judge, OPENED, WRECKS_THE_BOARD)
    assert decision.mark is Mark.BLUNDER and decision.played.win < decision.choices[0].win
    assert set(decision.choices[0].action.steps) == set(MAKES_THE_POINT.steps)


def equities_at(depth, judge, match, plays):
    ranking, turn = Ranking(judge, match.turn, match.stakes), match.turn
    positions = [turn.ending(i).position for i in range(turn.choices)]
    indices = [positions.index(turn.through(play.steps).position) for play in plays]
    for _ in range(depth):
        ranking.deepen(indices)
    return [next(each.equity for each in ranking.candidates() if each.index == index) for index in indices]


@pytest.mark.parametrize("depth", [0, 1])
def test_a_mark_is_confirmed_one_depth_deeper(judge, depth):
    match, splits = Match.start(MONEY).after(Roll((6, 5))), Play((Step(24, 6), Step(13, 5)))
    decision = weigh(judge, match, splits, depth)
    best, played = equities_at(depth + 1, judge, match, (decision.choices[0].action, splits))
    assert decision.mark and decision.loss == pytest.approx(best - played, abs=1e-4)
    assert len(decision.choices) == 3


def test_a_blunder_beyond_doubt_is_not_judged_again(judge):
    best, played = equities_at(1, judge, OPENED, (MAKES_THE_POINT, WRECKS_THE_BOARD))
    assert weigh(judge, OPENED, WRECKS_THE_BOARD).loss == pytest.approx(best - played, abs=1e-4)


def test_a_play_without_a_rival_is_judged_by_one_look_at_each_choice(judge):
    sizes = []
    counting = Judge(lambda boards: sizes.append(len(boards)) or judge.evaluate(boards), judge.scout)
    assert weigh(counting, OPENED, MAKES_THE_POINT).loss == 0 and sizes == [OPENED.turn.choices]


def test_no_action_stands_for_the_best_one(judge):
    for match in OPENED, ending({6: 1}, {1: 1}, Phase.ANSWER):
        decision = weigh(judge, match, None)
        assert decision.played == decision.choices[0]


def test_a_forced_play_is_listed_but_not_counted(judge):
    decision = weigh(judge, ending({6: 1}, {1: 1}, Phase.PLAY, (2, 1)), Play((Step(6, 2), Step(4, 1))))
    assert (decision.counted, decision.choices, decision.played.win) == (False, (decision.played,), 0)


def test_a_play_that_cannot_matter_is_not_counted(judge):
    decision = weigh(judge, ending({6: 2, 5: 2}, {1: 1}, Phase.PLAY, (2, 1)), None)
    assert len(decision.choices) > 1 and not decision.counted


@pytest.mark.parametrize(
    ("phase", "action", "side", "kind", "loss"),
    [
        (Phase.ROLL, Cube.DOUBLE, 0, Kind.DOUBLE, 0),
        (Phase.ROLL, None, 0, Kind.DOUBLE, 2 / 36),
        (Phase.ROLL, Roll((1, 2)), 0, Kind.DOUBLE, 2 / 36),
        (Phase.ANSWER, Cube.TAKE, 1, Kind.ANSWER, 0),
        (Phase.ANSWER, Cube.DROP, 1, Kind.ANSWER, 1 - 4 / 36),
    ],
)
def test_the_cube_on_the_last_roll_is_judged_exactly(judge, phase, action, side, kind, loss):
    # 19 rolls of 36 take both checkers off.
    decision = weigh(judge, ending({5: 1, 2: 1}, {1: 1}, phase), action)
    assert (decision.side, decision.kind, decision.counted) == (side, kind, True)
    assert decision.loss == pytest.approx(loss, abs=1e-3)
    assert decision.played.win == pytest.approx((19, 17)[side] / 36, abs=1e-3)


def test_an_obvious_no_double_is_not_counted_but_a_wild_double_is(judge):
    match = ending({6: 2}, {1: 1})
    assert not weigh(judge, match, None).counted
    assert weigh(judge, match, Cube.DOUBLE).counted and weigh(judge, match, Cube.DOUBLE).mark is Mark.BLUNDER


def test_a_review_follows_the_actions_and_skips_ties(judge):
    cube = Cube.DOUBLE, Cube.TAKE
    game = game_of(Roll((2, 2)), Roll((1, 3)), MAKES_THE_POINT, *cube, Roll((3, 1)), MAKES_THE_POINT)
    review = review_game(judge, replace(game, actions=(*game.actions, Roll((6, 6)), Resign(1, 1))), 0)
    assert [(made.index, made.side, made.kind) for made in review.decisions] == [
        (2, 1, Kind.PLAY),
        (3, 0, Kind.DOUBLE),
        (4, 1, Kind.ANSWER),
        (6, 0, Kind.PLAY),
        (7, 1, Kind.DOUBLE),
    ]
    assert [(roll.index, roll.side) for roll in review.luck] == [(1, 1), (1, 0), (5, 0), (7, 1)]
    assert review.luck[0].amount == -review.luck[1].amount > 0.025


def test_a_hinted_decision_is_judged_but_not_counted(judge):
    (decision,) = review_game(judge, game_of(Roll((3, 1)), WRECKS_THE_BOARD), 0, hinted={1}).decisions
    assert decision.mark and not decision.counted


def test_luck_is_nil_over_all_rolls(judge):
    rolls = [Roll((first, second)) for first in range(1, 7) for second in range(1, 7)]
    games = (game_of(Roll((3, 1)), MAKES_THE_POINT, roll) for roll in rolls)
    assert np.mean([review_game(judge, game, 0).luck[-1].amount for game in games]) == pytest.approx(
        0, abs=1e-3
    )


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("side", [0, 1])
def test_a_sides_luck_is_nil_over_all_opening_rolls(judges, variant, side):
    games = (game_of(Roll(dice), terms=Terms(variant)) for dice in permutations(range(1, 7), 2))
    rolls = [roll for game in games for roll in review_game(judges(variant), game, 0).luck]
    assert sum(roll.amount for roll in rolls if roll.side == side) == pytest.approx(0, abs=1e-3)


def test_a_review_does_no_work_ahead_of_what_is_asked_for(judge):
    calls = []
    counting = Judge(lambda boards: calls.append(1) or judge.evaluate(boards), judge.scout)
    moments = judge_moments(counting, game_of(Roll((3, 1)), WRECKS_THE_BOARD))
    next(moments)
    so_far = len(calls)
    list(moments)
    assert 0 < so_far < len(calls)


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize(("scoring", "length"), [(Scoring.SIMPLE, 3), (Scoring.MARS, 0), (Scoring.CUBE, 5)])
def test_any_game_gets_a_sound_review_that_can_be_stored(judges, variant, scoring, length):
    terms = Terms(variant, scoring, length)
    actions = []
    for match, action in islice(random_actions(terms, 1), 400):
        if not match.in_game:
            break
        actions.append(action)
    review = review_game(judges(variant), game_of(*actions, terms=terms), 0)
    plays = [(made.index, made.played.action) for made in review.decisions if made.kind is Kind.PLAY]
    assert plays == [(i, action) for i, action in enumerate(actions) if isinstance(action, Play)]
    assert len(review.luck) == len(plays) + 1
    for made in review.decisions:
        losses = [choice.loss for choice in made.choices]
        assert losses == sorted(losses) and losses[0] == 0 and 0 <= made.played.win <= 1
        assert made.played in made.choices or made.loss >= losses[-1]
        assert made.counted or not made.mark
    stored = TypeAdapter(Review)
    assert stored.validate_json(stored.dump_json(review)) == review
