"""The inputs that only long nardy has."""

import numpy as np
import pytest
from hypothesis import given

from nets import timing
from nets.timing import TIMING_WIDTH, encode_timing
from tests.engine.setups import long
from tests.engine.slow_rules import positions


def mine(position):
    return encode_timing(position.board[None])[0, : TIMING_WIDTH // 2]


@given(positions.filter(lambda position: position.variant.is_long))
def test_both_sides_are_described_alike(position):
    own, turned = encode_timing(np.array([position.board, position.turned.board]))
    assert (own == np.roll(turned, TIMING_WIDTH // 2)).all()
    assert 0 <= own.min() <= own.max() < 12


def test_a_race_has_no_timing():
    assert not mine(long({12: 15}, {8: 15})).any()


def test_a_point_is_easier_to_take_with_a_spare_checker_than_with_one_that_blocks():
    takes = (mine(long({18: count, 1: 15 - count}, {24: 15}))[timing._TAKES + 17 - 1] for count in (1, 2))
    assert list(takes) == pytest.approx([11 / 36, 22 / 36])


def test_a_side_without_spare_checkers_must_give_up_a_point():
    must_break = slice(timing._DICE + 1, timing._WAITING, 4)
    assert mine(long({20: 1, 19: 1, 1: 13}, {24: 15}))[must_break].all()
    assert not mine(long({20: 2, 19: 1, 1: 12}, {24: 15}))[must_break].any()


def test_a_wall_is_harmless_until_a_checker_is_past_it():
    wall, forbidden = {24: 10, 10: 1, 9: 1, 8: 1, 7: 1, 6: 1}, timing._WALL + 5
    assert mine(long({24: 15}, wall))[forbidden] == 1
    assert mine(long({24: 14, 13: 1}, wall))[forbidden] == 0
