"""The words after a command: each is read, or asked about."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.clubs.plans import read_plan
from bot.chat.kit.request import Notice
from bot.chat.lobby.choices import read_choices, variant_named
from bot.chat.lobby.starting import is_online
from bot.domain.clock import MINUTE
from bot.domain.ladder import RUNGS
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from bot.domain.play.timer import TimeControl
from bot.views.names import level_name
from bot.words import LANGUAGES, Words
from bot.words.typed import POSITION_WORDS
from engine.match.terms import Scoring
from engine.notation.typed import BadPosition, PositionCause, read_position
from engine.rules.position import Variant
from engine.search.players import Level

DOUBTS = PositionCause.POINT_OR_COUNT, PositionCause.ROLL_OR_SCORE, PositionCause.CHECKERS_OR_SCORE


def test_the_reference_cases_are_read_or_their_doubt_is_named(shared):
    for case in json.loads((shared / "inputs/typed.json").read_text()):
        if case["command"] == "/tournament":
            assert read_plan(case["text"], Setup()).round_time == case["round_minutes"] * MINUTE, case
            continue
        try:
            found = read_position(case["text"], words=POSITION_WORDS)
        except BadPosition as bad:
            found = bad.cause
        assert found in (read_position(case["means"]), *(DOUBTS if case.get("may_ask") else ())), case


@pytest.mark.parametrize(
    ("text", "minutes", "length"),
    [
        ("7 2h 15m", 135, 7),
        ("2ч15м до 3", 135, 3),
        ("2,5\u00a0часа на\u00a0тур", 150, 0),
        ("0.5d", 720, 0),
        ("1 week, 1 day", 8 * 1440, 0),
        ("half an hour a round", 30, 0),
        ("полтора часа", 90, 0),
        ("5 часы 1 день", 1440, 5),
        ("5 сутки 3 дня", 3 * 1440, 5),
    ],
)
def test_a_rounds_time_is_all_that_is_written(text, minutes, length):
    plan = read_plan(text, Setup())
    assert (plan.round_time, plan.setup.length) == (minutes * MINUTE, length)


@pytest.mark.parametrize(
    ("read", "text", "key", "words"),
    [
        (read_choices, "long short", "words-clash", "long short"),
        (read_choices, "easy мастер", "words-clash", "easy мастер"),
        (read_choices, "3 5", "words-clash", "3 5"),
        (read_choices, "friend two", "words-clash", "friend two"),
        (read_choices, "friend blitz clock daily", "words-clash", "blitz daily"),
        (read_choices, "koks simple", "words-clash", "simple koks"),
        (read_choices, "friend strong", "word-needs-computer", "strong"),
        (read_choices, "friend pr10", "word-needs-computer", "pr10"),
        (read_choices, "pr10 expert", "words-clash", "pr10 expert"),
        (read_choices, "long blitz", "word-needs-friend", "blitz"),
        (read_choices, "друг 3 часа", "play-unknown-word", "часа"),
        (read_choices, "long match", "which-length", ""),
        (read_plan, "knockout league", "words-clash", "knockout league"),
        (read_plan, "1h 2h", "words-clash", "1h 2h"),
        (read_plan, "2d long 30m", "words-clash", "2d 30m"),
        (read_plan, "league 3rounds", "words-clash", "league 3rounds"),
        (read_plan, "2lives 3rounds", "words-clash", "2lives 3rounds"),
        (read_plan, "boards 2h", "words-clash", "boards 2h"),
        (read_plan, "1h30", "tournament-unknown-word", "30"),
        (read_plan, "computer", "word-needs-no-person", "computer"),
    ],
)
def test_words_that_cannot_all_hold_are_asked_about(read, text, key, words):
    with pytest.raises(Notice) as asked:
        read(text, Setup())
    assert (asked.value.key, list(asked.value.values.values())) == (key, words.split())


@pytest.mark.parametrize(
    ("text", "level", "length"),
    [
        ("PR10", "pr10", 0),
        ("long pr 5 7", "pr5", 7),
        ("пр 3", "pr3", 0),
        ("club player 3", "pr13", 3),
        ("с новичком", "pr25", 0),
        ("at my level", "mine", 0),
        ("длинные на моём уровне", "mine", 0),
    ],
)
def test_a_level_is_named_by_its_pr_or_its_rung(text, level, length):
    _, setup = read_choices(text, Setup(level=Level.EASY))
    assert (setup.level, setup.length) == (level, length)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rung_can_be_typed_as_it_is_shown(language):
    assert tuple(read_choices(level_name(rung, Words(language)), Setup())[1].level for rung in RUNGS) == RUNGS


@pytest.mark.parametrize("text", ["pr1", "pr 26", "pr7.5", "pr-5", "long pr"])
def test_a_pr_that_has_no_level_is_refused_with_the_range(text):
    with pytest.raises(Notice) as asked:
        read_choices(text, Setup())
    assert asked.value.key == "pr-out-of-range"


def test_a_word_that_another_implies_is_no_contradiction():
    seating, setup = read_choices("friend cube mars clock blitz", Setup())
    assert (seating, setup.scoring, setup.clock) == (Seating.FRIEND, Scoring.CUBE, TimeControl.LIVE)


def test_a_koks_that_is_asked_for_counts():
    assert read_choices("long koks", Setup(scoring=Scoring.SIMPLE))[1].terms.highest_margin == 3


def test_any_space_parts_words():
    assert variant_named("Длинные\u00a0нарды") is Variant.LONG and is_online("по\u202fсети")


@given(st.integers(0, 6), st.from_regex("[qzщ][a-zа-я]{0,6}", fullmatch=True))
def test_an_unknown_word_is_never_passed_over(at, unknown):
    def with_unknown(text):
        words = text.split()
        return " ".join([*words[:at], unknown, *words[at:]])

    for read, text in (read_choices, "long cube to 5 friend"), (read_plan, "round robin 3 1h 30m"):
        with pytest.raises(Notice):
            read(with_unknown(text), Setup())
    assert variant_named(with_unknown("long nardy")) is None
