"""What `/play` understands, in any language."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from bot.chat.kit.request import Notice
from bot.domain.ladder import MY_LEVEL
from bot.domain.person import Person, Setup
from bot.domain.play.table import Seating
from bot.domain.play.timer import LARGEST_BANK, LONGEST_DELAY, TimeControl
from bot.words.typed import TERM_WORDS
from engine.match.terms import LONGEST_MATCH, Scoring
from engine.notation.spelling import plain
from engine.rules.position import Variant
from engine.search.players import PRS, Level

_KINDS = {"variant": Variant, "level": Level, "scoring": Scoring, "seating": Seating, "clock": TimeControl}
_CHOICES: dict[str, tuple[str, object]] = {
    **{str(value): (name, value) for name, kind in _KINDS.items() for value in kind},
    **{str(length): ("length", length) for length in range(2, LONGEST_MATCH + 1)},
    **dict.fromkeys(("1", "single"), ("length", 0)),
    "koks": ("koks", True),
    MY_LEVEL: ("level", MY_LEVEL),
}
"""The field of a Setup that each meaning sets, and to what."""
_IMPLIED = {
    (Scoring.CUBE, Scoring.MARS),
    (TimeControl.LIVE, TimeControl.MOVE),
    (TimeControl.DAILY, TimeControl.MOVE),
}
"""The first of each pair says the second as well."""
_SET_CLOCK = r"[0-9]{1,6} ?\+ ?[0-9]{1,6}"
_PR = rf"{TERM_WORDS['pr']}(?: ?(-?[0-9]+(?:[.,][0-9]+)?))?"
_PHRASES = "|".join((_SET_CLOCK, _PR, *(TERM_WORDS[meaning] for meaning in ("daily", MY_LEVEL, "pr13"))))
_WORD = re.compile(rf"(?:{_PHRASES})(?![^\s,.;!])|[^\s,.;!]+")


class Named(NamedTuple):
    value: Any
    word: str


def choices_in(text: str) -> dict[str, Named]:
    """A word that is unknown, or that contradicts another, is asked about."""
    named: dict[str, Named] = {}
    for word in (found[0] for found in _WORD.finditer(plain(text))):
        meaning = _meaning_of(word)
        if meaning in ("nardy", "match", "filler"):
            continue
        name, value = _choice(word, meaning)
        earlier = named.setdefault(name, Named(value, word))
        if _implies(value, earlier.value):
            named[name] = Named(value, word)
        elif value != earlier.value and not _implies(earlier.value, value):
            raise clash(earlier.word, word)
    if "koks" in named and "scoring" in named and named["scoring"].value is Scoring.SIMPLE:
        raise clash(named["scoring"].word, named["koks"].word)
    return named


def _meaning_of(word: str) -> str | None:
    if not (named := re.fullmatch(_PR, word)):
        return word if word.isdigit() else TERM_WORDS.meaning_of(word)
    if (level := f"pr{named[1]}") not in _CHOICES:
        raise Notice("pr-out-of-range", word=word[:32], least=PRS[0], most=PRS[-1])
    return level


def read_choices(text: str, setup: Setup) -> tuple[Seating, Setup]:
    """Against the computer, unless another opponent is named."""
    named = choices_in(text)
    seating = named["seating"].value if "seating" in named else Seating.COMPUTER
    return seating, read_terms(text, setup, seating)


def variant_meant(text: str, person: Person, question: Notice) -> Variant:
    """The game that is named, or without a text the one that they played last. Otherwise they are asked."""
    if (variant := variant_named(text) if text else person.setup.variant) is None:
        raise question
    return variant


def variant_named(text: str) -> Variant | None:
    """None unless the text names a game and nothing else."""
    named = TERM_WORDS.without("nardy", plain(text)).strip(" ,.;!")
    return next((each for each in Variant if TERM_WORDS.means(each, named)), None)


def clash(first: str, second: str) -> Notice:
    return Notice("words-clash", first=first[:32], second=second[:32])


def read_terms(text: str, setup: Setup, seating: Seating = Seating.FRIEND) -> Setup:
    """What is not named stays as it was, except a clock: one that nobody asked for could lose a game."""
    named = choices_in(text)
    if (other := named.pop("seating", None)) and other.value is not seating:
        raise Notice("word-needs-no-person", word=other.word[:32])
    if "level" in named and seating is not Seating.COMPUTER:
        raise Notice("word-needs-computer", word=named["level"].word[:32])
    if "clock" in named and seating is not Seating.FRIEND:
        raise Notice("word-needs-friend", word=named["clock"].word[:32])
    if "koks" in named and setup.scoring is Scoring.SIMPLE:
        setup = replace(setup, scoring=Scoring.MARS)
    setup = replace(setup, clock=TimeControl.NONE)
    setup = replace(setup, **{name: each.value for name, each in named.items()})
    if "length" not in named and not setup.length and TERM_WORDS.find("match", plain(text)):
        raise Notice("which-length")
    return setup


def _choice(word: str, meaning: str | None) -> tuple[str, object]:
    if re.fullmatch(_SET_CLOCK, word):
        try:
            return "clock", TimeControl.live(*map(int, word.split("+")))
        except ValueError:
            raise Notice("clock-refused", bank=LARGEST_BANK, delay=LONGEST_DELAY) from None
    if meaning is None or meaning not in _CHOICES:
        raise Notice("play-unknown-word", word=word[:32])
    return _CHOICES[meaning]


def _implies(first: object, second: object) -> bool:
    is_set = isinstance(first, TimeControl) and first.setting is not None
    return (first, second) in _IMPLIED or (is_set and second in (TimeControl.LIVE, TimeControl.MOVE))
