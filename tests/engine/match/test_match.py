"""Scoring, the cube, the Crawford game and resigning."""

from dataclasses import replace

import pytest

from engine.match.actions import Cube, Ending, Forfeit, Play, Resign, Roll, read_action, write_action
from engine.match.match import Match, Phase, Result
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.rules.steps import BAR, Rule
from engine.rules.turn import IllegalMove, Step
from tests.engine.notation.games import finished_games
from tests.engine.setups import long, short

MONEY = Terms(Variant.SHORT, Scoring.CUBE)
TO_FIVE = replace(MONEY, length=5)
OPENED = Roll((3, 1)), Play((Step(8, 3), Step(6, 1)))
REPLY = Roll((3, 1)), OPENED[1]
LAST_CHECKER = Roll((2, 1)), Play((Step(1, 2),))


def on_roll(position, scoring=Scoring.MARS, **terms):
    return Match(Terms(position.variant, scoring, **terms), position, phase=Phase.ROLL)


def refusal(match, action):
    with pytest.raises(IllegalMove) as refused:
        match.after(action)
    return refused.value.rule


def test_a_tied_opening_roll_is_thrown_again_and_the_higher_die_starts():
    tied = Match.start(MONEY).after(Roll((4, 4)))
    match = tied.after(Roll((2, 5)))
    assert (tied.phase, match.phase, match.mover, match.dice) == (Phase.OPENING, Phase.PLAY, 1, (2, 5))


@pytest.mark.parametrize(
    ("position", "terms", "points"),
    [
        (short({1: 1}, {20: 14}), {}, 1),
        (short({1: 1}, {18: 15}), {}, 2),
        (short({1: 1}, {6: 14, 19: 1}), {}, 3),
        (short({1: 1}, {6: 14, BAR: 1}), {}, 3),
        (short({1: 1}, {6: 14, BAR: 1}), {"scoring": Scoring.SIMPLE}, 1),
        (short({1: 1}, {6: 15}), {"scoring": Scoring.CUBE, "jacoby_rule": True}, 1),
        (long({1: 1}, {24: 15}), {}, 2),
        (long({1: 1}, {19: 1, 6: 14}), {"koks": True}, 3),
        (long({1: 1}, {18: 15}), {"koks": True}, 2),
    ],
)
def test_a_win_is_worth_its_margin(position, terms, points):
    match = on_roll(position, **terms).replay(LAST_CHECKER)
    assert (match.phase, match.score) == (Phase.MATCH_OVER, (points, 0))


def test_the_cube_multiplies_a_mars():
    match = on_roll(short({1: 1}, {6: 15}), Scoring.CUBE).replay([Cube.DOUBLE, Cube.TAKE, *LAST_CHECKER])
    assert match.results == (Result(0, 2, 4, Ending.BORNE_OFF),)


def test_only_the_taker_may_redouble_and_a_drop_costs_the_present_value():
    match = Match.start(MONEY).replay([*OPENED, Cube.DOUBLE, Cube.TAKE])
    assert (match.cube, match.cube_owner, match.mover) == (2, 0, 1)
    assert refusal(match, Cube.DOUBLE) is Rule.NOT_YOUR_TURN
    assert match.replay([*REPLY, Cube.DOUBLE, Cube.DROP]).results == (Result(0, 1, 2, Ending.DROPPED),)


@pytest.mark.parametrize(
    ("before", "action"),
    [
        ([], Cube.DOUBLE),
        (OPENED[:1], Cube.DOUBLE),
        (OPENED[:1], Roll((1, 2))),
        (OPENED, OPENED[1]),
        (OPENED, Cube.TAKE),
        ([*OPENED, Cube.DOUBLE], Roll((1, 2))),
        ([Resign(0, 1)], Roll((1, 2))),
        ([Resign(0, 1)], Resign(1, 1)),
    ],
)
def test_an_action_out_of_turn_is_refused(before, action):
    assert refusal(Match.start(MONEY).replay(before), action) is Rule.NOT_YOUR_TURN


def test_half_a_play_is_refused():
    assert refusal(Match.start(MONEY).after(OPENED[0]), Play((Step(8, 3),))) is Rule.BOTH_DICE


def test_there_is_no_cube_without_cube_scoring():
    assert refusal(Match.start(Terms(Variant.SHORT)).replay(OPENED), Cube.DOUBLE) is Rule.NOT_YOUR_TURN


def test_the_crawford_game_has_no_cube_and_comes_once():
    crawford = Match.start(TO_FIVE, (3, 0)).replay([Resign(1, 1), *OPENED])
    assert crawford.crawford
    assert refusal(crawford, Cube.DOUBLE) is Rule.NOT_YOUR_TURN
    after = crawford.replay([Resign(0, 1), *OPENED])
    assert (after.crawford, after.offers_cube) == (False, True)
    assert not after.replay([Resign(0, 3), *OPENED]).crawford


def test_a_match_without_the_cube_has_no_crawford_game():
    assert not Match.start(Terms(Variant.LONG, length=3)).after(Resign(0, 2)).next_game().crawford


def test_a_cube_that_gains_nothing_is_not_offered():
    assert not Match.start(TO_FIVE, (0, 4)).replay(OPENED).offers_cube


def test_a_closed_out_player_is_not_asked_to_double_and_is_told_why_the_turn_passed():
    match = on_roll(short({BAR: 1}, dict.fromkeys(range(1, 7), 2)), Scoring.CUBE)
    assert not match.offers_cube
    passed = match.replay([Roll((6, 5)), Play(())]).events[-1]
    assert (passed.forced, passed.obstacle) == (True, Rule.BAR_FIRST)


@pytest.mark.parametrize(
    ("position", "terms", "price"),
    [
        (short({6: 14}, {24: 2}), {}, 1),
        (short({13: 15}, {6: 15}), {}, 2),
        (short({13: 15}, {24: 1}), {}, 3),
        (short({20: 15}, {1: 1}), {}, 3),
        (short({20: 15}, {1: 1}), {"scoring": Scoring.SIMPLE}, 1),
        (long({24: 15}, {24: 15}), {}, 2),
        (long({24: 15}, {24: 15}), {"koks": True}, 3),
        (long({18: 15}, {24: 15}), {"koks": True}, 2),
    ],
)
def test_resigning_costs_the_most_that_the_game_still_could(position, terms, price):
    assert on_roll(position, **terms).most_to_lose(0) == price


def test_leaving_ends_the_match_even_between_games():
    match = Match.start(TO_FIVE).replay([Resign(1, 3), Forfeit(0, Ending.TIMED_OUT)])
    assert match.phase is Phase.MATCH_OVER
    assert (match.results[-1].winner, match.results[-1].ending) == (1, Ending.TIMED_OUT)


def test_a_match_splits_into_games_that_stand_alone():
    actions = [*OPENED, Cube.DOUBLE, Cube.TAKE, Resign(0, 2), *OPENED, Resign(1, 1), *OPENED]
    games = list(finished_games(TO_FIVE, actions))
    assert [(game.score, game.crawford, game.end.score) for game in games] == [
        ((0, 0), False, (0, 4)),
        ((0, 4), True, (1, 4)),
    ]


@pytest.mark.parametrize("action", [*OPENED, Play(()), *Cube, Resign(1, 2), Forfeit(0, Ending.CLAIMED)])
def test_an_action_survives_storage(action):
    assert read_action(write_action(action)) == action
