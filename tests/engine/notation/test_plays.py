"""Typed plays, and written ones."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.words.typed import PLAY_WORDS
from engine.notation.plays import OtherRoll, UnreadablePlay, read_legs, readings, write_play, write_plays
from engine.rules.steps import BAR, OFF, Rule
from engine.rules.turn import IllegalMove, Step, Turn
from tests.engine.setups import OPENING, opening, results_of, short
from tests.engine.slow_rules import positions, rolls

TYPED = {
    ((24, 18), (13, 10)): [
        "24/18 13/10",
        "24-18, 13-10",
        "24 18 13 10",
        " 24 / 18;13 / 10. ",
        "24–18 13—10",
        "24->18 13→10",
        "24=>18\n13\\10",
        "63: 24/18 13/10",
        "6-3:24/18 13/10",
        "From 24 to 18 and 13 to 10",
        "С 24 на 18 и с 13 на 10",
        "с головы на 18, 13-10",
        "２４/１８ 13/10",
    ],
    ((8, 5), (8, 5)): ["8/5(2)", "8/5 (2)", "8/5*(2)", "8-5 x2", "8/5х2", "8/5 ×2", "8 5 (x2)"],
    ((13, 7), (7, 5)): ["13/7*/5", "13-7-5"],
    ((BAR, 22),): ["bar/22*", "BAR-22", "25/22", "b22", "Бар/22", "с бара на 22", "bar 22"],
    ((6, OFF),): ["6/off", "6/0", "6 OFF", "6off", "6/выброс", "6 снять", "снять с 6", "выброс 6"],
    ((6, OFF), (5, OFF)): ["6/off 5/off", "6 0 5 0", "снять 6 и 5", "off 6, 5"],
}


@pytest.mark.parametrize(("text", "legs"), [(text, legs) for legs, texts in TYPED.items() for text in texts])
def test_a_play_is_read_however_it_is_typed(text, legs):
    assert tuple(read_legs(text, words=PLAY_WORDS)) == legs


@pytest.mark.parametrize(
    ("text", "legs"),
    [
        ("1/7 12/15", [(24, 18), (13, 10)]),
        ("с головы на 7", [(24, 18)]),
        ("19/off 20/25 21/0", [(6, OFF), (5, OFF), (4, OFF)]),
        ("выброс 19", [(6, OFF)]),
    ],
)
def test_points_may_be_counted_from_the_head(text, legs):
    assert read_legs(text, ascending=True, words=PLAY_WORDS) == legs


@pytest.mark.parametrize(
    "text",
    ["", "hello", "привет", "24", "24/18 13", "24/", "30/24", "8/5(9)", "1987", "off", "13(2) 8", "52:"],
)
def test_other_text_is_no_play(text):
    with pytest.raises(UnreadablePlay):
        read_legs(text, words=PLAY_WORDS)


@pytest.mark.parametrize(
    ("text", "dice", "play"),
    [
        ("52: 24/22 13/8", (2, 5), "24/22 13/8"),
        ("5-2 13/8 13/11", (5, 2), "13/8 13/11"),
        ("2–5,\u00a013-8\u202f13-11", (5, 2), "13/8 13/11"),
        ("52 13 8", (5, 2), "13/8"),
        ("21 13/11 6/5", (2, 1), "13/11 6/5"),
        ("зары 6 5 24/13", (6, 5), "24/13"),
        ("3-3 8/5(2)", (3, 3), "8/5(2)"),
        ("6-3 13/7", (6, 3), "13/7"),
        ("6-3 13-7", (6, 3), "6/3 13/7"),
        ("6-5", (6, 5), "6/5"),
        ("6-5 13/11", (2, 1), "6/5 13/11"),
        ("6-2 13-7", (6, 3), "6/2 13/7"),
        ("4-2 13-11 8-4", (2, 2), "4/2 13/11 8/4"),
        ("21 19 6 5", (2, 1), "21/19 6/5"),
        ("21 / 18", (2, 1), "21/18"),
    ],
)
def test_a_roll_before_its_play_is_told_from_a_first_step(text, dice, play):
    assert read_legs(text, dice=dice, words=PLAY_WORDS) == read_legs(play)


@pytest.mark.parametrize(
    "text", ["65: 24/18", "6-5: 24/13", "5-6 24/13", "6-5 24-18 13-8", "6:5 13/7", "65 13/7"]
)
def test_a_written_roll_that_is_not_the_real_one_is_refused(text):
    with pytest.raises(OtherRoll) as refused:
        read_legs(text, dice=(6, 2), words=PLAY_WORDS)
    assert refused.value.written == (6, 5)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"0123468/- ,*()x²٣", "13", "24", "bar", "off", "на", "(4)"])).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(UnreadablePlay, IllegalMove):
        assert readings(opening(2, 2), read_legs(text, words=PLAY_WORDS))


@pytest.mark.parametrize(
    ("mine", "dice", "text", "after"),
    [
        (OPENING, (6, 5), "24/13", {24: 1, 13: 6, 8: 3, 6: 5}),
        ({BAR: 1, 8: 1}, (3, 1), "8/7 bar/22", {22: 1, 7: 1}),
        ({BAR: 2}, (4, 4), "bar/17(2)", {17: 2}),
        ({8: 2, 2: 1}, (4, 4), "8/off(2)", {2: 1}),
        ({3: 1, 2: 1, 1: 1}, (6, 3), "2/off 3/off", {1: 1}),
    ],
)
def test_legs_are_made_in_whatever_order_works(mine, dice, text, after):
    turn = Turn.begin(short(mine, {6: 2}), dice)
    assert readings(turn, read_legs(text, words=PLAY_WORDS))[0].position == short(after, {6: 2})


def test_a_joined_play_hits_on_the_way_only_when_it_says_so():
    turn = Turn.begin(short({8: 2}, {20: 1}), (3, 1))
    assert [any(readings(turn, read_legs(text))[0].hits) for text in ("8/4", "8/5*/4")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("dice", "text", "rule"),
    [
        ((5, 3), "13/10 24/19", Rule.POINT_CLOSED),
        ((5, 5), "24/14", Rule.POINT_CLOSED),
        ((5, 3), "13/10 13/9", Rule.NO_SUCH_DIE),
        ((1, 1), "8/7(3) 6/5(2)", Rule.NO_SUCH_DIE),
        ((2, 2), "6/off", Rule.NOT_ALL_HOME),
        ((2, 2), "7/3", Rule.NOT_YOUR_CHECKER),
    ],
)
def test_an_illegal_typed_play_is_refused_by_its_rule(dice, text, rule):
    with pytest.raises(IllegalMove) as refusal:
        readings(opening(*dice), read_legs(text, words=PLAY_WORDS))
    assert refusal.value.rule is rule


@pytest.mark.parametrize(
    ("steps", "hits", "text"),
    [
        ([], [], ""),
        ([(6, 1), (8, 3)], [0, 0], "8/5 6/5"),
        ([(24, 6), (18, 5)], [0, 0], "24/13"),
        ([(24, 6), (18, 5)], [1, 0], "24/18*/13"),
        ([(6, 1), (8, 3)], [1, 0], "8/5* 6/5"),
        ([(BAR, 3), (BAR, 3), (8, 3), (8, 3)], [0, 0, 1, 0], "bar/22(2) 8/5*(2)"),
        ([(13, 4), (13, 4), (9, 4)], [1, 0, 0], "13/9* 13/5"),
        ([(5, 6), (4, 4)], [0, 0], "5/off 4/off"),
    ],
)
def test_a_play_is_written_as_the_books_do(steps, hits, text):
    assert write_play(tuple(Step(*step) for step in steps), hits) == text


@settings(max_examples=200)
@given(positions, rolls)
def test_a_written_play_reads_back_as_itself(position, dice):
    turn = Turn.begin(position, dice)
    written, results = write_plays(turn), results_of(turn)
    assert len(set(written)) == turn.choices
    for index in range(0, turn.choices, 1 + turn.choices // 5) if turn.steps_left else ():
        played = turn.ending(index)
        assert written[index] == write_play(played.steps, played.hits)
        whole = [reading for reading in readings(turn, read_legs(written[index])) if not reading.steps_left]
        assert whole[0].position == results[index]
