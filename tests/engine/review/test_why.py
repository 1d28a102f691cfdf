"""Why one choice beats another."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from engine.match.actions import Cube, Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import read_legs, readings
from engine.review.comparison import Comparison
from engine.review.counts import hitting_rolls
from engine.review.facts import Fact, FactKind
from engine.review.key_rolls import weightiest
from engine.review.price import Currency, price_of
from engine.review.principles import Principle
from engine.review.reviewer import advise, weigh_again, weigh_and_explain
from engine.review.themes import THEMES
from engine.review.verdicts import Alternative, Decision, Kind
from engine.review.why import facts, principle_of, reason_of
from engine.rules.plays import ROLLS
from engine.rules.position import Position, Variant
from tests.engine.notation.games import random_actions
from tests.engine.review import slow_rolls
from tests.engine.review.slow_counts import confirm, confirm_cube
from tests.engine.setups import OPENING, long, short

SHORT, LONG = Variant.SHORT, Variant.LONG
BLOT = {24: 2, 13: 5, 8: 3, 6: 4, 5: 1}
HOLDING = {21: 2, 6: 3, 5: 3, 4: 3, 3: 2, 2: 2}

CASES = {
    "a hit missed": (
        (short(OPENING, BLOT), (4, 2), "13/7", "24/20 13/11"),
        Fact(FactKind.HIT, 0, 20, 20),
    ),
    "a blot six away, which 3-3 cannot reach": (
        (short({13: 1, 12: 2}, {18: 1}), (1, 1), "12/10(2)", "13/12 12/11(3)"),
        Fact(FactKind.SHOTS, 16, 0),
    ),
    "a point made": (
        (short({13: 6, 8: 4, 6: 5}, OPENING), (3, 3), "13/10(4)", "13/10(2) 8/5(2)"),
        Fact(FactKind.POINT_MADE, 7, 12, 5, theirs=2),
    ),
    "a prime given up": (
        (short({13: 2, 8: 2, 7: 2, 6: 2, 5: 2, 4: 2}, {24: 2}), (2, 2), "8/4(2)", "13/9(2)"),
        Fact(FactKind.PRIME, 4, 6, theirs=2),
    ),
    "a lead in the race": (
        (short({18: 2, 6: 5}, {13: 9, 6: 6}), (4, 4), "6/2(4)", "18/10(2)"),
        Fact(FactKind.BREAK_CONTACT, 1, 0, mine=50, theirs=153),
    ),
    "an anchor left with the race lost": (
        (short({20: 2, 13: 9, 6: 4}, {8: 5, 6: 5}), (4, 4), "20/12(2)", "13/9(4)"),
        Fact(FactKind.STAY, 0, 10, mine=165, theirs=70),
    ),
    "a last checker that should run": (
        (short({24: 1, 13: 2, 6: 5}, OPENING), (6, 5), "13/7 13/8", "24/13"),
        FactKind.RUN,
    ),
    "a point matters more than the safety of back checkers": (
        (short(OPENING, OPENING), (3, 1), "24/21 24/23", "8/5 6/5"),
        FactKind.POINT_MADE,
    ),
    "the rear point": (
        (short({8: 2, 6: 3, 5: 3, 3: 3}, HOLDING), (3, 2), "6/3 5/3", "8/5 8/6"),
        FactKind.REAR_POINT,
    ),
    "a point given up before the opponent's head": (
        (long({24: 10, 15: 2, 8: 1}, {24: 15}), (4, 2), "24/22 8/4", "15/13 24/20"),
        Fact(FactKind.EXIT_TAKEN, 0, 1, 8, theirs=15),
    ),
    "the gap in a wall": (
        (long({24: 10, 11: 1}, {24: 9, 22: 1, 21: 1, 19: 1, 18: 1, 17: 1}), (4, 3), "24/17", "24/20 11/8"),
        Fact(FactKind.GAP, 6, 0, 8, mine=11),
    ),
    "staying on the head": (
        (long({24: 10, 21: 2, 22: 1, 23: 1, 15: 1}, {20: 15}), (2, 1), "15/13 21/20", "24/22 21/20"),
        Fact(FactKind.HEAD, 10, 9),
    ),
    "checkers left on": (
        (short({6: 2, 2: 2, 1: 2}, {3: 5}), (2, 1), "6/3", "2/off 1/off"),
        Fact(FactKind.CHECKERS_OFF, 6, 4),
    ),
    "checkers left outside": (
        (long({8: 1, 7: 1, 6: 5}, {3: 5}), (2, 1), "6/3", "8/6 7/6"),
        Fact(FactKind.PIPS_TO_HOME, 3, 0),
    ),
    "a matter of judgement": ((short(OPENING, OPENING), (2, 1), "24/21", "24/23 24/22"), None),
}
SLOWEST = set(FactKind) - {
    FactKind.HIT,
    FactKind.GAP,
    FactKind.LANDING,
    FactKind.OBSTACLE,
    FactKind.STRAGGLER,
}


def at(position, dice, scoring=Scoring.MARS):
    return Match(Terms(position.variant, scoring), position, phase=Phase.PLAY, dice=dice)


def play(match, text):
    return Play(readings(match.turn, read_legs(text))[0].steps)


def mistake(position, dice, played, best, *rivals):
    match = at(position, dice)
    choices = [Alternative(play(match, text), 0, 0.5) for text in (best, *rivals)]
    worse = Alternative(play(match, played), 0.1, 0.45)
    return match, Decision(0, 0, Kind.PLAY, worse, (*choices, worse), True)


def after(match, reason):
    return [match.turn.through(choice.action.steps).position for choice in (reason.worse, reason.best)]


@pytest.mark.parametrize("name", CASES)
def test_the_fact_is_counted(name):
    case, expected = CASES[name]
    match, made = mistake(*case)
    fact = (reason := reason_of(match, made)).fact
    assert (fact.kind if isinstance(expected, FactKind) else fact) == expected
    assert principle_of(match, made) is (fact and fact.kind.principle)
    if fact:
        confirm(fact, match.position, *after(match, reason))


def test_a_principle_that_an_equally_good_play_ignores_is_not_the_cause():
    case, _ = CASES["staying on the head"]
    assert principle_of(*mistake(*case, "24/21")) is Principle.LEAVE_HEAD
    assert principle_of(*mistake(*case, "21/18")) is not Principle.LEAVE_HEAD


def test_a_gap_that_the_rules_forbid_the_opponent_to_fill_is_no_danger():
    (position, *plays), _ = CASES["the gap in a wall"]
    none_past = replace(position, mine=long({24: 14, 11: 1}, {}).mine)
    assert reason_of(*mistake(none_past, *plays)).fact.kind is not FactKind.GAP


def test_shots_are_the_cause_only_if_the_loss_lies_in_the_rolls_that_hit():
    match, made = mistake(*CASES["a blot six away, which 3-3 cannot reach"][0])
    plays = Comparison(match.position, *after(match, reason_of(match, made)))
    hits = hitting_rolls(plays.worse)
    for replies, is_named in (hits, True), (~hits, False):
        kinds = [fact.kind for fact in facts(replace(plays, replies=replies * 0.2 + 0.01))]
        assert (FactKind.SHOTS in kinds) == is_named


def test_every_fact_favours_the_best_play_and_is_confirmed_by_a_slow_count():
    random, seen = Random(1), Counter()
    for variant, seed in product(Variant, range(4)):
        for match, action in random_actions(Terms(variant), seed):
            if isinstance(action, Play):
                turn = match.turn
                two = (
                    turn.through(action.steps).position,
                    turn.ending(random.randrange(turn.choices)).position,
                )
                for fact in facts(Comparison(turn.origin, *two, currency=random.choice([*Currency]))):
                    seen[fact.kind] += 1
                    if seen[fact.kind] <= (1 if fact.kind in SLOWEST else 10):
                        confirm(fact, turn.origin, *two)
    shown = {getattr(fact, "kind", fact) for _, fact in CASES.values()}
    assert set(FactKind) - shown - set(seen) == set()


@pytest.mark.parametrize("variant", Variant)
def test_nothing_tells_a_play_from_itself(variant):
    for match, action in random_actions(Terms(variant), 0):
        if isinstance(action, Play):
            position = match.turn.through(action.steps).position
            assert not any(facts(Comparison(match.position, position, position)))


def test_every_principle_of_checker_play_has_a_fact_and_a_theme():
    assert {kind.principle for kind in FactKind} == set(THEMES)


def test_rolls_are_named_only_where_a_few_make_most_of_the_loss():
    sixes = (ROLLS == 6).any(axis=1)
    assert sorted(weightiest(sixes * 0.3 + 0.02)) == np.flatnonzero(sixes).tolist()
    assert weightiest(np.where(np.arange(21) == 20, 3, 0.01)) == [20]
    assert weightiest(np.linspace(0.08, 0.12, 21)) == weightiest(np.zeros(21)) == []


def test_the_price_is_named_where_the_loss_lies():
    def price(win, won, lost, scoring=Scoring.MARS):
        best, worse = Alternative(None, 0, 0.5, (0.2, 0.2)), Alternative(None, 0.1, win, (won, lost))
        return price_of(best, worse, Match.start(Terms(SHORT, scoring)).stakes)

    assert price(0.44, 0.19, 0.21) == [Currency.WINS]
    assert price(0.52, 0.2, 0.35) == [Currency.MARSES_LOST]
    assert price(0.47, 0.1, 0.2) == [Currency.MARSES_WON, Currency.WINS]
    assert price(0.49, 0.2, 0.35, Scoring.SIMPLE) == [Currency.WINS]


def test_a_needless_blot_is_explained_by_the_rolls_that_hit_it(judges):
    match, judge = at(short({8: 2, 6: 5, 5: 4, 4: 4}, {24: 2, 6: 4, 5: 3, 4: 3, 3: 3}), (2, 1)), judges(SHORT)
    made = weigh_and_explain(judge, match, play(match, "8/5"))
    reason = made.reason
    assert THEMES[reason.principle] == "safety" and not reason.rolls.are_movers
    hitting = {tuple(roll) for roll in ROLLS[hitting_rolls(after(match, reason)[0])].tolist()}
    named = [roll.dice for roll in reason.rolls.rolls]
    assert set(named) <= hitting
    assert slow_rolls.carry_most(named, slow_rolls.losses_by_throw(judge, match, reason))
    assert weigh_again(judge, match, made, made.choices[0].action).reason == reason


def test_a_hint_is_compared_with_the_play_that_was_tried_or_else_with_a_tempting_one(judges):
    match, judge = at(Position.start(SHORT), (3, 1)), judges(SHORT)
    hint, tried = play(match, "8/5 6/5"), play(match, "6/2")
    tempting, own = advise(judge, match, hint), advise(judge, match, hint, tried)
    assert (tempting.best.action, tempting.principle, tempting.fact.point) == (hint, Principle.MAKE_POINTS, 5)
    assert own.worse.action == tried and own.worse.loss > tempting.worse.loss


def cube_mistake(length, played, win, marses, should_take):
    other = {None: Cube.DOUBLE, Cube.DOUBLE: None, Cube.TAKE: Cube.DROP, Cube.DROP: Cube.TAKE}[played]
    choices = Alternative(other, 0, win, marses), Alternative(played, 0.1, win, marses)
    kind, phase = (
        (Kind.ANSWER, Phase.ANSWER) if played in (Cube.TAKE, Cube.DROP) else (Kind.DOUBLE, Phase.ROLL)
    )
    match = replace(Match.start(Terms(SHORT, Scoring.CUBE, length)), phase=phase)
    return match, Decision(0, 0, kind, choices[1], choices, True, should_take)


# For money a take needs 25% with a dead cube and 20% with a live one. At 2-away each, a drop leaves 32%.
@pytest.mark.parametrize(
    ("length", "played", "win", "marses", "should_take", "expected"),
    [
        (0, Cube.TAKE, 0.15, (0, 0), False, (Principle.DROP, 15, 0, 21)),
        (2, Cube.TAKE, 0.28, (0.1, 0.2), False, (Principle.DROP, 28, 0, 32)),
        (0, Cube.DROP, 0.23, (0, 0), True, (Principle.TAKE, 23, 0, 21)),
        (0, Cube.TAKE, 0.3, (0.04, 0.32), False, (Principle.DROP, 30, 32, 33)),
        (0, None, 0.74, (0, 0), True, (Principle.DOUBLE, 26, 0, 21)),
        (0, None, 0.74, (0, 0), False, (Principle.DOUBLE, 26, 0, None)),
        (0, Cube.DOUBLE, 0.55, (0, 0), True, (Principle.WAIT, 45, 0, 21)),
        (0, Cube.DOUBLE, 0.9, (0.5, 0), False, (Principle.TOO_GOOD, 10, 50, 36)),
    ],
)
def test_a_cube_mistake_is_set_against_the_take_point(length, played, win, marses, should_take, expected):
    match, made = cube_mistake(length, played, win, marses, should_take)
    reason = reason_of(match, made)
    assert (reason.principle, reason.fact.win, reason.fact.mars, reason.fact.needed) == expected
    assert reason_of(match, replace(made, played=made.choices[0])) is None


def test_take_points_at_any_score_are_confirmed_by_a_slow_count():
    needed = set()
    for score, cube, win in product(product((0, 3, 4, 5), repeat=2), (1, 2), (0.3, 0.65)):
        match, made = cube_mistake(7, Cube.DROP, win, (win / 2, (1 - win) / 3), should_take=True)
        match = replace(match, score=score, cube=cube, cube_owner=0 if cube > 1 else None)
        if match.stakes.may_double:
            confirm_cube(outlook := reason_of(match, made).fact, match, made)
            needed.add(outlook.needed)
    assert len(needed) > 10


def test_a_missed_double_says_how_often_one_exchange_brings_a_drop(judges):
    match = Match(Terms(SHORT, Scoring.CUBE), short({6: 1, 5: 1, 2: 2}, {6: 2, 3: 2}), phase=Phase.ROLL)
    made = weigh_and_explain(judges(SHORT), match, None)
    assert made.reason.principle is Principle.DOUBLE and 0 < made.reason.fact.drops < 100
    confirm_cube(made.reason.fact, match, made)
    slow_rolls.confirm_exchange(judges(SHORT), match, made.reason.fact)
    assert all(high == low for high, low in (roll.dice for roll in made.reason.rolls.rolls[:3]))
