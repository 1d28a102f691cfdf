"""What taps do to a play in the making."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.chat.draft import Draft, NoCheckerChosen, TakenBack, WaysDiffer, movable, only_way, targets
from engine.rules.steps import BAR, OFF, Rule
from engine.rules.turn import IllegalMove, Turn
from tests.bot.chat.tapping import finished_by_taps
from tests.engine.setups import OPENING, long, opening, results_of, short
from tests.engine.slow_rules import random_position

die = st.integers(1, 6)


def tapped(begun, *points):
    draft = Draft()
    for point in points:
        draft = draft.tapped(begun, point)
    return draft


@settings(max_examples=60)
@given(st.integers(0, 2**32), die, die)
def test_the_keyboard_makes_every_legal_play_and_no_other(seed, first, second):
    turn = Turn.begin(random_position(Random(seed)), (first, second))
    assume(1 < turn.choices <= 40)
    assert {position for position, _ in finished_by_taps(turn)} == set(results_of(turn))


def test_targets_include_the_point_reached_with_both_dice():
    assert set(targets(opening(5, 3), 13)) == {10, 8, 5}


def test_a_second_tap_releases_the_checker_and_a_tap_on_another_chooses_that():
    assert tapped(opening(5, 3), 13, 13).chosen is None
    assert tapped(opening(5, 3), 13, 6).chosen is None  # 6 has one target, and went there.
    assert tapped(opening(4, 2), 13, 8).chosen == 8


def test_a_tap_on_a_target_moves_there_even_if_it_holds_ones_own_checkers():
    assert tapped(opening(5, 3), 13, 8).taps == (((13, 5),),)


def test_a_tap_on_the_target_of_a_checker_that_went_by_itself_changes_nothing():
    begun = Turn.begin(short({13: 2, 8: 13}, {18: 2, 22: 2, 23: 2}), (6, 5))
    moved = tapped(begun, 13)
    assert moved.on(begun).steps[0] == (13, 5)
    assert moved.tapped(begun, 8) == replace(moved, sent=None)


def test_a_forbidden_target_takes_the_step_back_and_names_its_point():
    with pytest.raises(TakenBack) as taken:
        tapped(opening(5, 1), 6, 1)
    illegal = taken.value.illegal
    assert (taken.value.draft.taps, illegal.rule, illegal.closed) == ((), Rule.POINT_CLOSED, (1,))


def test_without_the_shortcut_a_checker_with_one_target_is_only_chosen():
    assert Draft().tapped(opening(5, 1), 6, shortcut=False).chosen == 6


@settings(max_examples=150)
@given(st.integers(0, 2**32), die, die, st.booleans(), st.booleans())
def test_a_checker_and_then_any_point_makes_that_move_or_names_its_rule(
    seed, first, second, shortcut, is_begun
):
    begun, start = Turn.begin(random_position(Random(seed)), (first, second)), Draft()
    assume(begun.choices > 1)
    if is_begun:
        start = start.moved(begun, begun.step(begun.paths[0][0]))
    turn = start.on(begun)
    for checker, point in product(movable(turn), range(OFF, BAR + 1)):
        picked = start.tapped(begun, checker, shortcut)
        try:
            way, rule = only_way(turn.ways(checker, point)), None
        except IllegalMove as illegal:
            way, rule = None, illegal.rule
        try:
            made = picked.tapped(begun, point, shortcut)
        except TakenBack as taken:
            assert (taken.draft.taps, taken.illegal.rule) == (start.taps, rule)
        except WaysDiffer:
            assert way is rule is None
        except IllegalMove as illegal:
            is_another_checker = turn.position.mine[point] and point not in turn.reach(checker) | {OFF}
            assert picked.taps == start.taps
            assert illegal.rule is (turn.obstacle(point) if is_another_checker else rule)
        else:
            if way:
                assert made.on(begun).position == start.moved(turn, way).on(begun).position
            else:  # The tap was no target at all: it started a move of its own, or released the checker.
                assert point not in turn.reach(checker) and (
                    point == OFF or picked.on(begun).position.mine[point]
                )


def test_undo_takes_back_a_tap_with_the_steps_that_it_forced():
    begun = Turn.begin(short({6: 1, 5: 1}, {1: 2}), (2, 1))
    draft = tapped(begun, 6, 5)
    assert len(draft.on(begun).steps) == 2
    assert draft.undone().on(begun).steps == ()


def test_where_the_ways_differ_in_a_hit_the_steps_are_made_one_by_one():
    begun = Turn.begin(short(OPENING, {15: 1, 6: 14}), (3, 2))
    assert 8 not in targets(begun, 13)
    begun = Turn.begin(short(OPENING, {15: 1, 6: 14}), (3, 1))
    with pytest.raises(WaysDiffer):
        tapped(begun, 13, 9)


@pytest.mark.parametrize(
    ("mine", "dice", "off"),
    [
        ({6: 2, 2: 3}, (6, 2), 2),
        ({3: 4, 6: 1}, (2, 1), 1),
        ({2: 5, 4: 1}, (1, 1), 2),
        ({8: 1, 2: 3, 1: 2}, (6, 2), 1),
    ],
)
def test_off_takes_off_as_many_as_possible(mine, dice, off):
    begun = Turn.begin(short(mine, {1: 2}), dice)
    assert tapped(begun, OFF).on(begun).position.mine[OFF] == begun.position.mine[OFF] + off


def test_in_contact_off_needs_a_chosen_checker():
    with pytest.raises(NoCheckerChosen):
        tapped(Turn.begin(short({6: 3, 2: 3}, {24: 1}), (6, 2)), OFF)


@pytest.mark.parametrize(
    ("begun", "points", "rule"),
    [
        (opening(5, 3), [12], Rule.NOT_YOUR_CHECKER),
        (opening(5, 3), [24, 19], Rule.POINT_CLOSED),
        (opening(5, 3), [13, 11], Rule.NO_SUCH_DIE),
        (opening(5, 3), [OFF], Rule.NOT_ALL_HOME),
        (Turn.begin(short({25: 1, 6: 14}, OPENING), (5, 3)), [6], Rule.BAR_FIRST),
        (Turn.begin(long({24: 13, 15: 1, 9: 1}, {24: 15}), (2, 1)), [24, 22, 24], Rule.ONE_FROM_HEAD),
    ],
)
def test_a_forbidden_tap_names_its_rule(begun, points, rule):
    with pytest.raises(IllegalMove) as refusal:
        tapped(begun, *points)
    assert refusal.value.rule is rule
