"""What `/play` understands, in either language."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from bot.chat.kit.request import Notice
from bot.domain.person import LENGTHS, Setup
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring
from engine.notation.spelling import plain
from engine.rules.position import Variant
from engine.search.players import Level

_CHOICES: dict[str, dict[object, str]] = {
    "variant": {Variant.SHORT: r"short|backgammon|коротк\w+", Variant.LONG: r"long|длинн\w+"},
    "level": {
        Level.EASY: r"easy|л[её]гк\w+",
        Level.MEDIUM: r"medium|средн\w+",
        Level.STRONG: r"strong|сильн\w+",
        Level.MASTER: r"master|мастер\w*",
    },
    "scoring": {
        Scoring.SIMPLE: r"simple|прост\w+",
        Scoring.MARS: r"mars|gammons?|марс\w*",
        Scoring.CUBE: r"cube|куб\w*",
    },
    "seating": {
        Seating.COMPUTER: r"computer|компьютер\w*",
        Seating.FRIEND: r"friend|друг\w*",
        Seating.SCREEN: r"two|screen|вдво[её]м",
    },
    "clock": {
        TimeControl.MOVE: r"clock|часы|часами",
        TimeControl.LIVE: r"live|blitz|блиц|быстр\w+",
        TimeControl.DAILY: r"daily|(1 )?(сутки|день)|заочн\w+",
    },
    "length": {**{length: str(length) for length in LENGTHS}, 0: r"[01]|single|партия"},
    "koks": {True: r"koks|кокс\w*"},
}
"""The spellings of each choice, under its name in a Setup."""
_IMPLIED = {
    (Scoring.CUBE, Scoring.MARS),
    (TimeControl.LIVE, TimeControl.MOVE),
    (TimeControl.DAILY, TimeControl.MOVE),
}
"""The first of each pair says the second as well."""
_WORD = re.compile(r"(?:1 (?=сутки|день))?[^\s,.;!]+")
_NARDY, _MATCH = r"nardy|нарды", r"match|матч|to|до"
_FILLER = rf"{_NARDY}|{_MATCH}|vs|with|с|a|against|против"


class Named(NamedTuple):
    value: Any
    word: str


def choices_in(text: str) -> dict[str, Named]:
    """A word that is unknown, or that contradicts another, is asked about."""
    named: dict[str, Named] = {}
    for word in _WORD.findall(plain(text)):
        if re.fullmatch(_FILLER, word):
            continue
        name, value = _meaning(word)
        earlier = named.setdefault(name, Named(value, word))
        if (value, earlier.value) in _IMPLIED:
            named[name] = Named(value, word)
        elif value != earlier.value and (earlier.value, value) not in _IMPLIED:
            raise clash(earlier.word, word)
    if "koks" in named and "scoring" in named and named["scoring"].value is Scoring.SIMPLE:
        raise clash(named["scoring"].word, named["koks"].word)
    return named


def read_choices(text: str, setup: Setup) -> tuple[Seating, Setup]:
    """Against the computer, unless another opponent is named."""
    named = choices_in(text)
    seating = named["seating"].value if "seating" in named else Seating.COMPUTER
    return seating, _applied(text, setup, seating)


def read_terms(text: str, setup: Setup) -> Setup:
    """For a game that can only be with another person."""
    return _applied(text, setup, Seating.FRIEND)


def variant_named(text: str) -> Variant | None:
    """None unless the text names a game and nothing else."""
    named = re.sub(rf"\b({_NARDY})\b", "", plain(text)).strip(" ,.;!")
    return next((each for each in Variant if re.fullmatch(_CHOICES["variant"][each], named)), None)


def clash(first: str, second: str) -> Notice:
    return Notice("words-clash", first=first[:32], second=second[:32])


def _meaning(word: str) -> tuple[str, object]:
    for name, spellings in _CHOICES.items():
        for value, spelt in spellings.items():
            if re.fullmatch(spelt, word):
                return name, value
    raise Notice("play-unknown-word", word=word[:32])


def _applied(text: str, setup: Setup, seating: Seating) -> Setup:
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
    setup = replace(
        replace(setup, clock=TimeControl.NONE), **{name: each.value for name, each in named.items()}
    )
    if "length" not in named and not setup.length and re.search(rf"\b({_MATCH})\b", plain(text)):
        raise Notice("which-length")
    return setup
