"""What `/play` understands, in either language."""

import re
from dataclasses import replace

from bot.chat.handlers.request import Notice
from bot.domain.person import LENGTHS, Setup
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

_CHOICES: dict[str, Variant | Level | Scoring | Seating | TimeControl] = {
    r"short|backgammon|коротк\w+": Variant.SHORT,
    r"long|длинн\w+": Variant.LONG,
    r"easy|л[её]гк\w+": Level.EASY,
    r"medium|средн\w+": Level.MEDIUM,
    r"strong|сильн\w+": Level.STRONG,
    r"master|мастер\w*": Level.MASTER,
    r"simple|прост\w+": Scoring.SIMPLE,
    r"mars|gammons?|марс\w*": Scoring.MARS,
    r"cube|куб\w*": Scoring.CUBE,
    r"computer|компьютер\w*": Seating.COMPUTER,
    r"friend|друг\w*": Seating.FRIEND,
    r"two|screen|вдво[её]м": Seating.SCREEN,
    r"clock|час\w+": TimeControl.MOVE,
    r"live|blitz|блиц|быстр\w+": TimeControl.LIVE,
    r"daily|сутки|день|заочн\w+": TimeControl.DAILY,
}
_KOKS, _SINGLE = r"koks|кокс\w*", r"1|single|партия"
_FILLER = r"nardy|нарды|match|матч|to|до|vs|with|с|a|against|против"


def read_choices(text: str, setup: Setup) -> tuple[Seating, Setup]:
    """What is not named stays as it was, except a clock: one that nobody asked for could lose a game."""
    seating, setup = Seating.COMPUTER, replace(setup, clock=TimeControl.NONE)
    for word in re.findall(r"[^\s,.;!]+", text.lower()):
        match next((choice for spelt, choice in _CHOICES.items() if re.fullmatch(spelt, word)), None):
            case Variant() as variant:
                setup = replace(setup, variant=variant)
            case Level() as level:
                setup = replace(setup, level=level)
            case Scoring() as scoring:
                setup = replace(setup, scoring=scoring)
            case Seating() as named:
                seating = named
            case TimeControl() as clock:
                is_vaguer = clock is TimeControl.MOVE and setup.clock is not TimeControl.NONE
                setup = setup if is_vaguer else replace(setup, clock=clock)
            case _ if word in map(str, LENGTHS) or re.fullmatch(_SINGLE, word):
                setup = replace(setup, length=int(word) if word in map(str, LENGTHS) else 0)
            case _ if re.fullmatch(_KOKS, word):
                setup = replace(setup, koks=True)
            case _ if not re.fullmatch(_FILLER, word):
                raise Notice("play-unknown-word", word=word[:32])
    return seating, setup


def variant_named(text: str) -> Variant | None:
    words = [word for word in text.split() if not re.fullmatch(_FILLER, word)]
    named = (choice for spelt, choice in _CHOICES.items() if re.fullmatch(spelt, " ".join(words)))
    return next((choice for choice in named if isinstance(choice, Variant)), None)
