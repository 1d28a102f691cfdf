"""The fact that tells two plays apart."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.words import LANGUAGES, Words
from engine.match.actions import Cube, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import read_legs, readings
from engine.review.verdicts import Alternative, Decision, Kind
from engine.review.why import Fact, FactKind, explain, facts, why
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from tests.engine.notation.games import random_actions
from tests.engine.review.slow_counts import confirm, confirm_cube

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
    "a point matters more than the safety of back checkers": (
        (SHORT, START, START, (3, 1)),
        ("24/21 24/23", "8/5 6/5", Fact(FactKind.POINT_MADE, 0, 2, 5)),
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

SLOWEST = (FactKind.SHOTS, FactKind.BUILDERS, FactKind.WASTED_ROLLS, FactKind.BLOCKED_ROLLS)
# For money a take risks 1 more to gain 3. At 2-away each, a drop leaves 32% in the Kazaross table.
CUBES = [
    (0, Cube.TAKE, 0.15, False, FactKind.TAKE_TOO_THIN, 15, 25),
    (2, Cube.TAKE, 0.28, False, FactKind.TAKE_TOO_THIN, 28, 32),
    (0, Cube.TAKE, 0.3, False, None, 0, 0),
    (0, Cube.DROP, 0.3, True, FactKind.TAKE_AMPLE, 30, 25),
    (0, Cube.DROP, 0.23, True, None, 0, 0),
    (0, None, 0.74, True, FactKind.DOUBLE_DUE, 26, 25),
    (0, None, 0.62, True, None, 0, 0),
    (0, None, 0.77, True, None, 0, 0),
    (0, None, 0.77, False, FactKind.DOUBLE_DUE, 23, 25),
    (0, None, 0.74, False, None, 0, 0),
    (0, Cube.DOUBLE, 0.55, True, FactKind.DOUBLE_EARLY, 45, 25),
    (0, Cube.DOUBLE, 0.6, False, None, 0, 0),
]
# For money each mars lost adds half a win to the take point, and each one won takes half a win from it.
WITH_MARSES = [
    (Cube.TAKE, 0.3, (0.04, 0.32), False, Fact(FactKind.TAKE_RISKS_MARS, 30, 39, mars=32)),
    (None, 0.62, (0.3, 0.1), True, Fact(FactKind.DOUBLE_FOR_MARS, 38, 35, mars=30)),
    (None, 0.66, (0.3, 0.1), True, None),
    (None, 0.7, (0.3, 0.1), False, Fact(FactKind.DOUBLE_FOR_MARS, 30, 35, mars=30)),
    (Cube.DOUBLE, 0.9, (0.5, 0.0), False, Fact(FactKind.TOO_GOOD, 10, 50)),
]


def steps(turn, text):
    return readings(turn, read_legs(text))[0].steps


@pytest.mark.parametrize("name", CASES)
def test_the_fact_is_counted(name):
    (*checkers, dice), (played, best, fact) = CASES[name]
    turn = Turn.begin(Position.of(*checkers), dice)
    assert why(turn, steps(turn, played), steps(turn, best)) == fact


def test_every_fact_favours_the_best_play_and_is_confirmed_by_a_slow_count():
    random, seen = Random(1), Counter()
    for variant, seed in product(Variant, range(4)):
        for match, action in random_actions(Terms(variant), seed):
            if isinstance(action, Play):
                turn = match.turn
                played, best = turn.through(action.steps), turn.ending(random.randrange(turn.choices))
                for fact in facts(turn, played.steps, best.steps):
                    seen[variant, fact.kind] += 1
                    if seen[variant, fact.kind] <= (2 if fact.kind in SLOWEST else 20):
                        confirm(fact, turn.origin, played.position, best.position)
    assert {kind for _, kind in seen} == set(FactKind) - {kind for *_, kind, _, _ in CUBES if kind} - {
        fact.kind for *_, fact in WITH_MARSES if fact
    }
    assert not seen[LONG, FactKind.SHOTS] and not seen[SHORT, FactKind.HEAD]


@pytest.mark.parametrize("variant", Variant)
def test_nothing_tells_a_play_from_itself(variant):
    for match, action in random_actions(Terms(variant), 0):
        assert not isinstance(action, Play) or why(match.turn, action.steps, action.steps) is None


def cube_mistake(length, played, win, marses, should_take):
    other = {None: Cube.DOUBLE, Cube.DOUBLE: None, Cube.TAKE: Cube.DROP, Cube.DROP: Cube.TAKE}[played]
    choices = Alternative(other, 0, win, marses), Alternative(played, 0.1, win, marses)
    kind, phase = (
        (Kind.ANSWER, Phase.ANSWER) if played in (Cube.TAKE, Cube.DROP) else (Kind.DOUBLE, Phase.ROLL)
    )
    match = replace(Match.start(Terms(SHORT, Scoring.CUBE, length)), phase=phase)
    return match, Decision(0, 0, kind, choices[1], choices, True, should_take)


@pytest.mark.parametrize(("length", "played", "win", "should_take", "kind", "chance", "needed"), CUBES)
def test_a_cube_mistake_is_set_against_the_take_point(length, played, win, should_take, kind, chance, needed):
    match, made = cube_mistake(length, played, win, None, should_take)
    assert explain(match, made) == (kind and Fact(kind, chance, needed))
    assert explain(match, replace(made, played=made.choices[0])) is None


@pytest.mark.parametrize(("played", "win", "marses", "should_take", "fact"), WITH_MARSES)
def test_marses_explain_what_wins_alone_do_not(played, win, marses, should_take, fact):
    assert explain(*cube_mistake(0, played, win, marses, should_take)) == fact


def test_take_points_at_any_score_are_confirmed_by_a_slow_count():
    seen = set()
    for score, cube, played, win in product(product(range(6), repeat=2), (1, 2), (None, *Cube), (0.3, 0.65)):
        match, made = cube_mistake(7, played, win, (win / 2, (1 - win) / 2), should_take=True)
        match = replace(match, score=score, cube=cube, cube_owner=0 if cube > 1 else None)
        if match.stakes.may_double and (fact := explain(match, made)):
            confirm_cube(fact, match, made)
            seen.add(fact.kind)
    assert len(seen) == 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_a_line_of_its_own(language):
    lines = {
        Words(language)("why", kind=kind, played=7, best=1, point=5, mars=9, variant=LONG)
        for kind in FactKind
    }
    assert len(lines) == len(FactKind)
    assert all(line.endswith(".") and "\n" not in line and "  " not in line for line in lines)
