"""Every refusal names its rule."""

import pytest

from engine.rules.position import InvalidPosition
from engine.rules.steps import BAR, OFF, Rule
from engine.rules.turn import IllegalMove, Turn
from tests.engine.setups import OPENING, long, opening, short

START = short(OPENING, OPENING)
FIVE_IN_A_ROW = {24: 9, 23: 1, 22: 1, 21: 1, 20: 1, 13: 2}


@pytest.mark.parametrize(
    ("position", "dice", "legs", "rule"),
    [
        (START, (3, 1), [(7, 4)], Rule.NOT_YOUR_CHECKER),
        (START, (3, 1), [(12, 2)], Rule.NOT_YOUR_CHECKER),
        (START, (5, 1), [(24, 19)], Rule.POINT_CLOSED),
        (START, (5, 5), [(24, 14)], Rule.POINT_CLOSED),
        (long({24: 15}, {24: 14, 7: 1}), (5, 1), [(24, 19)], Rule.POINT_CLOSED),
        (short({BAR: 1, 8: 1}, OPENING), (3, 1), [(8, 5)], Rule.BAR_FIRST),
        (long({24: 15}, {24: 15}), (3, 1), [(24, 21), (24, 23)], Rule.ONE_FROM_HEAD),
        (long({24: 15}, {24: 15}), (3, 3), [(24, 21)] * 3, Rule.ONE_FROM_HEAD),
        (long(FIVE_IN_A_ROW, {24: 15}), (5, 1), [(24, 19)], Rule.SIX_POINT_BLOCK),
        (START, (6, 1), [(6, OFF)], Rule.NOT_ALL_HOME),
        (START, (2, 1), [(6, OFF)], Rule.NOT_ALL_HOME),
        (short({5: 2, 2: 1}, {1: 1}), (6, 4), [(2, OFF)], Rule.HIGHER_CHECKER_FIRST),
        (START, (3, 1), [(13, 8)], Rule.NO_SUCH_DIE),
        (START, (3, 1), [(8, 11)], Rule.NO_SUCH_DIE),
        (START, (3, 1), [(8, 5), (8, 5)], Rule.NO_SUCH_DIE),
        (short({24: 1, 8: 1}, {7: 2, 8: 2, 24: 2}), (6, 1), [(8, 7)], Rule.BOTH_DICE),
        (short({24: 1}, {12: 2}), (6, 5), [(24, 19)], Rule.LARGER_DIE),
    ],
)
def test_a_forbidden_move_is_refused_by_its_rule(position, dice, legs, rule):
    turn = Turn.begin(position, dice)
    for leg in legs[:-1]:
        turn = turn.ways(*leg)[0]
    with pytest.raises(IllegalMove) as refusal:
        turn.ways(*legs[-1])
    assert refusal.value.rule is rule


@pytest.mark.parametrize("theirs", [{24: 14, 6: 1}, {24: 14}])
def test_a_sixth_point_may_be_taken_once_an_opposing_checker_is_past_or_off(theirs):
    assert Turn.begin(long(FIVE_IN_A_ROW, theirs), (5, 1)).ways(24, 19)


def test_the_last_checker_may_go_off_with_one_die():
    assert Turn.begin(short({3: 1}, {6: 1}), (6, 1)).ways(3, OFF)[0].position.won


def test_ways_differ_only_where_one_hits():
    assert len(opening(3, 1).ways(8, 4)) == 1
    ways = Turn.begin(short({8: 2}, {20: 1}), (3, 1)).ways(8, 4)
    assert {way.hits for way in ways} == {(False, False), (True, False)}


def test_a_checker_that_cannot_move_says_why():
    turn = opening(5, 5)
    assert [turn.obstacle(point) for point in (13, 24, 7)] == [None, Rule.POINT_CLOSED, Rule.NOT_YOUR_CHECKER]
    assert turn.reach(13) == {8, 3, OFF}


@pytest.mark.parametrize(
    ("make", "mine", "theirs", "cause"),
    [
        (short, {26: 1}, {}, "no point"),
        (short, {6: -1}, {}, "cannot hold"),
        (short, {6: 15, 5: 1}, {}, "more than 15"),
        (short, {6: 1}, {19: 1}, "both sides"),
        (long, {12: 1}, {24: 1}, "both sides"),
        (long, {BAR: 1}, {}, "no bar"),
    ],
)
def test_an_impossible_set_up_is_refused(make, mine, theirs, cause):
    with pytest.raises(InvalidPosition, match=cause):
        make(mine, theirs)
