"""The fact that tells two plays apart."""

from random import Random

import pytest

from engine.match.actions import Play
from engine.match.terms import Terms
from engine.notation.plays import read_legs, readings
from engine.review.why import Fact, FactKind, why
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from tests.engine.notation.games import random_actions

START = {24: 2, 13: 5, 8: 3, 6: 5}
SHORT, LONG = Variant.SHORT, Variant.LONG

CASES = {
    "a hit missed": (
        (SHORT, START, {24: 2, 13: 5, 8: 3, 6: 4, 5: 1}, (4, 2)),
        ("13/7", "24/20 13/11", Fact(FactKind.HIT, 0, 1, 20)),
    ),
    "a blot six away, which 3-3 cannot reach": (
        (SHORT, {13: 1, 12: 2}, {18: 1}, (1, 1)),
        ("12/10(2)", "13/12 12/11(3)", Fact(FactKind.SHOTS, 16, 0)),
    ),
    "a point made": (
        (SHORT, {13: 6, 8: 4, 6: 5}, START, (3, 3)),
        ("13/10(4)", "13/10(2) 8/5(2)", Fact(FactKind.POINT_MADE, 0, 2, 5)),
    ),
    "a block given up": (
        (SHORT, {13: 2, 8: 2, 7: 2, 6: 2, 5: 2, 4: 2}, {24: 2}, (2, 2)),
        ("8/4(2)", "13/9(2)", Fact(FactKind.BLOCK, 4, 6)),
    ),
    "a point given up in long nardy": (
        (LONG, {24: 10, 15: 2, 8: 1}, {24: 15}, (4, 2)),
        ("8/2", "15/13 24/20", Fact(FactKind.POINT_GIVEN_UP, 0, 1, 8)),
    ),
    "staying on the head": (
        (LONG, {24: 10, 21: 2, 22: 1, 23: 1, 15: 1}, {20: 15}, (2, 1)),
        ("15/13 21/20", "24/22 21/20", Fact(FactKind.HEAD, 0, 1)),
    ),
    "27 rolls wasted rather than 25, a trifle": (
        (LONG, {15: 1, 2: 2}, {21: 1, 20: 1, 19: 1, 18: 1}, (2, 1)),
        ("15/12", "15/13 2/1", None),
    ),
    "checkers left on": (
        (SHORT, {6: 2, 2: 2, 1: 2}, {3: 5}, (2, 1)),
        ("6/3", "2/off 1/off", Fact(FactKind.CHECKERS_OFF, 0, 2)),
    ),
    "checkers left outside": (
        (LONG, {8: 1, 7: 1, 6: 5}, {3: 5}, (2, 1)),
        ("6/3", "8/6 7/6", Fact(FactKind.CHECKERS_HOME, 0, 2)),
    ),
    "a matter of judgement": (
        (SHORT, START, START, (2, 1)),
        ("24/21", "24/23 24/22", None),
    ),
}


def steps(turn, text):
    return readings(turn, read_legs(text))[0].steps


@pytest.mark.parametrize("name", CASES)
def test_the_fact_is_counted(name):
    (*checkers, dice), (played, best, fact) = CASES[name]
    turn = Turn.begin(Position.of(*checkers), dice)
    assert why(turn, steps(turn, played), steps(turn, best)) == fact


@pytest.mark.parametrize("variant", Variant)
def test_a_fact_always_favours_the_best_play(variant):
    random, kinds = Random(1), set()
    for seed in range(4):
        for match, action in random_actions(Terms(variant), seed):
            if isinstance(action, Play):
                turn = match.turn
                assert why(turn, action.steps, action.steps) is None
                if fact := why(turn, action.steps, turn.ending(random.randrange(turn.choices)).steps):
                    fewer = fact.kind in (FactKind.SHOTS, FactKind.WASTED_ROLLS)
                    assert fact.best < fact.played if fewer else fact.best > fact.played
                    kinds.add(fact.kind)
    only_long = {FactKind.HEAD, FactKind.WASTED_ROLLS}
    only_short = {FactKind.HIT, FactKind.SHOTS}
    assert kinds & (only_long | only_short) == (only_long if variant.is_long else only_short)
    assert FactKind.BLOCKED_ROLLS in kinds or not variant.is_long
