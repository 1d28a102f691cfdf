"""Positions that a person types."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words.typed import POSITION_WORDS
from engine.match.actions import Cube
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.ids import read_id, write_id
from engine.notation.typed import BadPosition, PositionCause, read_change, read_position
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
    assert read_position(text, words=POSITION_WORDS) == MATCH


MEANINGS = {
    "start 4-1 to 9": "start score 4-1 to 9",
    "start 6-2, 0-1 до 3": "start roll 6-2 score 0-1 to 3",
    "start to 3 6-2": "start roll 6-2 to 3",
    "6:2 vs 4:2 to 9": "6:2 vs 4:2 score 0-0 to 9",
    "start 2-away, 4-away": "start score 2-0 to 4",
    "start 2 away 4 away to 7": "start score 5-3 to 7",
    "голова 14 20 против 15 на голове": "long 24:14 20 vs 24:15",
    "bar 3 6:12 vs 2 1 13 off": "bar:3 6:12 vs 2 1",
    "bar 20 6:13 vs 6": "bar:1 20:1 6:13 vs 6",
    "I have 2 on the bar and 13 checkers on 6, he has 4x4": "bar:2 6:13 vs 4:4",
    "2x24 13x6 vs 2x24 13x6": "24:2 6:13 vs 24:2 6:13",
    "5 vs 4 3, my opponent rolled 21, 1-0 to 3, my cube": "4 3 vs 5 roll 21 score 0-1 to 3 cube 2 theirs",
    "5 против 4 3, ход соперника": "4 3 vs 5",
    "длинные 5 против 4 с кубом, у него выпало 2-1": "long 4 vs 5 cube roll 2-1",
    "start 6-4 to play": "start roll 6-4",
    "start, she owns the cube at 4": "start cube 4 theirs",
    "начало, куб у соперника на 8": "start cube 8 theirs",
    "start\u00a0roll\u202f6\u20114\u200b": "start roll 6-4",
}


@pytest.mark.parametrize(("text", "meaning"), MEANINGS.items())
def test_every_word_counts(text, meaning):
    assert read_position(text, words=POSITION_WORDS) == read_position(meaning)


@given(
    st.sampled_from([TYPED, *MEANINGS]),
    st.integers(0, 20),
    st.from_regex("[qzщ][a-zа-я]{0,6}", fullmatch=True),
)
def test_an_unknown_word_is_never_passed_over(text, at, unknown):
    words = text.split()
    text = " ".join([*words[:at], unknown, *words[at:]])
    with pytest.raises(BadPosition):
        read_position(text, words=POSITION_WORDS)
    assert read_change(f"roll 2-1 {unknown}", MATCH) is None


def test_a_change_may_pass_the_turn():
    changed = read_change("his roll 2-1", MATCH)
    assert (changed.position, changed.dice) == (POSITION.turned, (2, 1))
    assert (changed.score, changed.cube_owner) == ((3, 2), 1)


def test_a_double_outlasts_a_new_score_and_a_roll_follows_its_take():
    doubled = read_position("start to 7").after(Cube.DOUBLE)
    changed = read_change("1-2 to 7", doubled)
    assert (changed.phase, changed.score[changed.decider]) == (Phase.ANSWER, 1)
    rolled = read_change("roll 2-1", doubled)
    assert (rolled.dice, rolled.cube, rolled.stakes.owner) == ((2, 1), 2, "theirs")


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
    assert read_position(text, words=POSITION_WORDS) == replace(Match.start(terms), phase=Phase.ROLL)


def test_the_cube_may_be_theirs_and_the_game_crawford():
    assert read_position("start куб 4 у соперника", words=POSITION_WORDS).stakes.owner == "theirs"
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
        ("6 vs 6 vs 5", "unreadable", "vs"),
        ("6:2 mine 4:2 theirs", "unreadable", "theirs"),
        ("start opponent score 1-0 to 3", "unreadable", "opponent"),
        ("long short start", "clash", "long / short"),
        ("backgammon head:15 vs head:15", "clash", "head:15 / backgammon"),
        ("start no cube, cube 2 mine", "clash", "no cube / cube 2 mine"),
        ("start money to 5", "clash", "money / to 5"),
        ("long start simple koks", "clash", "simple / koks"),
        ("start my turn, his roll 4-1", "clash", "his / my"),
        ("start 4-1 roll 3-2", "clash", "4-1 / roll 3-2"),
        ("start to 9, 4-1", "roll-or-score", "4-1"),
        ("6:2 vs 6:2 4:1 до 9", "checkers-or-score", "4:1"),
        ("начало 4:1 до 9", "checkers-or-score", "4:1"),
        ("6:13 bar 2 vs 6", "point-or-count", "bar 2"),
        ("6:13 bar 3 vs 6", "point-or-count", "bar 3"),
        ("6:13 2 off vs 6", "point-or-count", "2 off"),
        ("5x4 vs 2", "point-or-count", "5x4"),
        ("start to 5 jacoby", "bad-jacoby", ""),
        ("start 9-away 2-away to 7", "bad-score", ""),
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
        read_position(text, words=POSITION_WORDS)
    assert (refused.value.cause, refused.value.detail) == (PositionCause(cause), detail)


@given(st.integers(0, len(TYPED)), st.integers(0, 3), st.text("0123456789:- x/(٣", max_size=3) | st.text())
def test_a_mistyped_position_is_sound_or_refused(at, cut, damage):
    with suppress(BadPosition):
        match = read_position(TYPED[:at] + damage + TYPED[at + cut :])
        assert read_id(write_id(match)) == match
