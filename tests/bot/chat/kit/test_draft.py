"""What taps do to a play in the making."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.chat.kit.draft import Draft, targets
from bot.domain.refusals import Refusal
from engine.notation.plays import read_legs
from engine.rules.steps import OFF, Rule
from engine.rules.turn import IllegalMove, Turn
from tests.bench.refusals import check_refusals
from tests.bot.chat.kit.tapping import finished_by_taps
from tests.engine.setups import OPENING, long, opening, results_of, short
from tests.engine.slow_rules import random_position

die = st.integers(1, 6)


def tapped(begun, *points, shortcut=False):
    draft = Draft()
    for point in points:
        draft = draft.tapped(begun, point, shortcut)
    return draft


@settings(max_examples=20)
@given(st.integers(0, 2**32), die, die, st.booleans())
def test_the_keyboard_makes_every_legal_play_and_no_other(seed, first, second, shortcut):
    turn = Turn.begin(random_position(Random(seed)), (first, second))
    assume(1 < turn.choices <= 40)
    assert {position for position, _ in finished_by_taps(turn, shortcut)} == set(results_of(turn))


def test_targets_include_the_point_reached_with_both_dice():
    assert set(targets(opening(5, 3), 13)) == {10, 8, 5}


def test_a_second_tap_releases_the_checker_and_a_tap_on_another_chooses_that():
    assert tapped(opening(5, 3), 13, 13).chosen is None
    assert tapped(opening(4, 2), 13, 8).chosen == 8


def test_a_tap_on_a_target_moves_there_even_if_it_holds_ones_own_checkers():
    assert tapped(opening(5, 3), 13, 8).taps == (((13, 5),),)


def test_a_checker_with_one_target_is_chosen_unless_one_tap_moves():
    assert tapped(opening(5, 1), 6).chosen == 6
    assert tapped(opening(5, 1), 6, shortcut=True).taps == (((6, 1),),)


def test_after_a_move_by_one_tap_the_next_tap_starts_a_new_move():
    begun = Turn.begin(long({24: 12, 22: 1, 21: 1, 16: 1}, {24: 13, 7: 1, 1: 1}), (6, 5))
    assert tapped(begun, 24, shortcut=True).taps == (((24, 6),),)
    with pytest.raises(IllegalMove) as refusal:
        tapped(begun, 24, 24, shortcut=True)
    assert refusal.value.rule is Rule.ONE_FROM_HEAD


@pytest.mark.parametrize(
    ("typed", "rule"),
    [("24/19 13/11", Rule.POINT_CLOSED), ("8/3", Rule.NO_SUCH_DIE), ("5/3", Rule.NOT_YOUR_CHECKER)],
)
def test_what_is_typed_after_a_step_is_refused_by_its_own_rule(typed, rule):
    with pytest.raises(IllegalMove) as refusal:
        tapped(opening(5, 2), 13, 8).typed(opening(5, 2), read_legs(typed))
    assert refusal.value.rule is rule


def test_random_taps_and_typed_moves_get_no_wrong_rule_and_undo_nothing():
    met = check_refusals(1500, Random(1))
    assert met["made"] > 200 and len(met) > 9


def test_undo_takes_back_a_tap_with_the_steps_that_it_forced():
    begun = Turn.begin(short({6: 1, 5: 1}, {1: 2}), (2, 1))
    draft = tapped(begun, 6, 5)
    assert len(draft.on(begun).steps) == 2
    assert draft.undone().on(begun).steps == ()


def test_where_the_ways_differ_in_a_hit_the_steps_are_made_one_by_one():
    begun = Turn.begin(short(OPENING, {15: 1, 6: 14}), (3, 2))
    assert 8 not in targets(begun, 13)
    begun = Turn.begin(short(OPENING, {15: 1, 6: 14}), (3, 1))
    with pytest.raises(Refusal, match="ways-differ"):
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
    with pytest.raises(Refusal, match="choose-checker"):
        tapped(Turn.begin(short({6: 3, 2: 3}, {24: 1}), (6, 2)), OFF)


@pytest.mark.parametrize(
    ("begun", "points", "rule"),
    [
        (opening(5, 3), [12], Rule.NOT_YOUR_CHECKER),
        (opening(5, 3), [24, 19], Rule.POINT_CLOSED),
        (opening(5, 3), [13, 11], Rule.NO_SUCH_DIE),
        (opening(5, 3), [OFF], Rule.NOT_ALL_HOME),
        (Turn.begin(short({6: 3, 2: 2}, {1: 2}), (5, 4)), [OFF], Rule.HIGHER_CHECKER_FIRST),
        (opening(5, 1), [6, 1], Rule.POINT_CLOSED),
        (Turn.begin(short({25: 1, 6: 14}, OPENING), (5, 3)), [6], Rule.BAR_FIRST),
        (Turn.begin(long({24: 13, 15: 1, 9: 1}, {24: 15}), (2, 1)), [24, 22, 24], Rule.ONE_FROM_HEAD),
    ],
)
def test_a_forbidden_tap_names_its_rule(begun, points, rule):
    with pytest.raises(IllegalMove) as refusal:
        tapped(begun, *points)
    assert refusal.value.rule is rule
