"""Positions that a person types."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.ids import read_id, write_id
from engine.notation.typed import BadPosition, PositionCause, read_position
from engine.rules.position import Position, Variant

TYPED = "long 24:13 18 12:0 11 vs 24:15 roll 6-5 score 2-3 to 7 cube 2 mine"
POSITION = Position.of(Variant.LONG, {24: 13, 18: 1, 11: 1}, {24: 15})
MATCH = Match(
    Terms(Variant.LONG, Scoring.CUBE, 7),
    POSITION,
    (2, 3),
    phase=Phase.PLAY,
    dice=(6, 5),
    cube=2,
    cube_owner=0,
)


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "Длинные нарды: голова х13, 18, 11 против 24(15). Зары 5:6, счёт 2:3 до 7, куб 2 у меня",
        "LONG\nMe: head:13 18 11\nOpponent: 24x15\nDice: 65\nScore: 2–3, match to 7\nmy cube",
        "соперник 24*15; я 24=12 24 18 11; 6-5; мой куб 2; счет 2-3 до 7 очков; длинные",
        "long 24:13,18,11/24:15 to 7 score 2 - 3 cube 2, mine, roll 6 5",
    ],
)
def test_a_position_is_read_however_it_is_typed(text):
    assert read_position(text) == MATCH


def test_ascending_numbers_count_from_the_head_in_long_nardy_alone():
    assert read_position("1:13 7 14 vs head:15", Variant.LONG, ascending=True).position == POSITION
    assert read_position("bg 1:2 vs 2", Variant.LONG, ascending=True).position.mine[1] == 2


def test_checkers_that_are_not_listed_are_off_once_the_rest_are_home():
    position = read_position("6:2 1 vs bar 3:4 off:10").position
    assert position == Position.of(Variant.SHORT, {6: 2, 1: 1}, {25: 1, 3: 4})


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("start", Terms(Variant.SHORT, Scoring.CUBE)),
        ("start jacoby", Terms(Variant.SHORT, Scoring.CUBE, jacoby_rule=True)),
        ("start no cube", Terms(Variant.SHORT)),
        ("long start", Terms(Variant.LONG)),
        ("длинные начало с кубом и коксом", Terms(Variant.LONG, Scoring.CUBE, koks=True)),
        ("long start без марса до 3", Terms(Variant.LONG, Scoring.SIMPLE, 3)),
    ],
)
def test_words_set_the_terms(text, terms):
    assert read_position(text) == replace(Match.start(terms), phase=Phase.ROLL)


def test_the_cube_may_be_theirs_and_the_game_crawford():
    assert read_position("start куб 4 у соперника").stakes.owner == "theirs"
    assert read_position("start score 4-1 to 5 crawford").crawford


@pytest.mark.parametrize(
    ("text", "cause", "detail"),
    [
        ("", "two-sides", ""),
        ("24:15 24:15", "two-sides", ""),
        ("6 vs 6 please", "unreadable", "please"),
        ("6 vs 6 24-13", "unreadable", "24-13"),
        ("6 vs 6 roll 655", "unreadable", "roll"),
        ("start roll 65 roll 43", "unreadable", "roll"),
        ("26 vs 6", "no-such-point", "26"),
        ("6:16 vs 6", "too-many-checkers", "16"),
        ("24:14 vs 6", "missing-checkers", "14"),
        ("6:2 off:3 vs 6", "missing-checkers", "5"),
        ("long 24:13 18 12 vs 24:15", "shared-point", "12"),
        ("long bar 24:14 vs 24:15", "no-bar", ""),
        ("long 24:14 off vs 24:15", "off-too-soon", ""),
        ("off:15 vs 6", "game-over", ""),
        ("start roll 7-1", "bad-dice", ""),
        ("start score 1-0", "no-length", ""),
        ("start score 5-0 to 5", "bad-score", ""),
        ("start to 27", "bad-score", ""),
        ("start to 5 crawford", "bad-crawford", ""),
        ("start cube 3 mine", "bad-cube", ""),
        ("start cube 2", "bad-cube", ""),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause, detail):
    with pytest.raises(BadPosition) as refused:
        read_position(text)
    assert (refused.value.cause, refused.value.detail) == (PositionCause(cause), detail)


@given(st.integers(0, len(TYPED)), st.integers(0, 3), st.text("0123456789:- x/(٣", max_size=3) | st.text())
def test_a_mistyped_position_is_sound_or_refused(at, cut, damage):
    with suppress(BadPosition):
        match = read_position(TYPED[:at] + damage + TYPED[at + cut :])
        assert read_id(write_id(match)) == match
