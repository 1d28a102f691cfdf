"""A person, with what they have chosen."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Flag, StrEnum, auto
from typing import Annotated, Any

from bot.domain import limits
from bot.domain.ladder import MY_LEVEL, ChosenLevel
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

LENGTHS = (0, 3, 5, 7, 11)
LONG_NARDY_LANGUAGES = ("ru",)
_JOINER = "\u200d"


@dataclass(frozen=True)
class Setup:
    """The choices for a new table. Some apply to one seating or one game only."""

    variant: Variant = Variant.SHORT
    level: ChosenLevel = MY_LEVEL
    scoring: Scoring = Scoring.MARS
    length: int = 0
    koks: bool = False
    clock: TimeControl = TimeControl.NONE

    @property
    def terms(self) -> Terms:
        return Terms(self.variant, self.scoring, self.length, self.koks)


class Woodwork(StrEnum):
    """The boards to choose from."""

    WALNUT = "walnut"
    ASH = "ash"
    MIDNIGHT = "midnight"


class Offered(Flag):
    """Where a setting stands. One without a mark is under "More settings", in both windows."""

    FIRST = auto()
    """Most people need it."""
    IN_APP = auto()
    """It means nothing in the chat."""
    ELSEWHERE = auto()
    """It is asked where it matters, and not among the settings."""


@dataclass(frozen=True)
class Preferences:
    """The one table of settings. The store and both front ends read it, and the text `setting` words it.

    A setting is a `bool` or a `StrEnum`.
    """

    chosen_language: Annotated[str | None, Offered.FIRST] = None
    home_left: bool = False
    board: Annotated[Woodwork, Offered.FIRST] = Woodwork.WALNUT
    is_turned: Annotated[bool, Offered.FIRST | Offered.IN_APP] = False
    """An upright screen shows the board turned by a quarter."""
    has_sound: Annotated[bool, Offered.FIRST | Offered.IN_APP] = True
    rolls_by_hand: bool = False
    counts_down: bool = False
    """Long nardy's points are shown 24 to 1, rather than 1 to 24."""
    shortcut: Annotated[bool, Offered.FIRST] = False
    """The first tap moves a checker: in the app by the left die, in the chat if it has one target."""
    ends_turn: Annotated[bool, Offered.IN_APP] = False
    """At a table, a whole play is sent after a moment, with no Done."""
    has_tutor: bool = False
    """Against the computer, a blunder is questioned before it is made."""
    hears_talk: bool = True
    takes_challenges: bool = True
    """From the people whom they have played by link."""
    is_listed: Annotated[bool, Offered.ELSEWHERE] = True
    """Among the best players."""


@dataclass(frozen=True)
class Person:
    id: int
    name: str = ""
    device_language: str = "en"
    settings: Preferences = Preferences()
    setup: Setup = Setup()
    has_played: bool = False
    """Has finished a game, and so needs no telling how to move."""
    feedback_sent: tuple[int, int] = (0, 0)
    """The last day on which they sent feedback, and how often."""
    is_leaving: bool = False
    """Has asked to be forgotten, which is under way."""
    has_chosen: bool = False
    """Has chosen a game, which until then is that of their language."""
    was_offered_icon: bool = False
    """For their phone's home screen."""

    def with_settings(self, **changes: Any) -> "Person":
        return replace(self, settings=replace(self.settings, **changes)).with_usual_game()

    def with_usual_game(self) -> "Person":
        """Until they choose, that which is played where their language is spoken."""
        variant = Variant.LONG if self.language in LONG_NARDY_LANGUAGES else Variant.SHORT
        return self if self.has_chosen else replace(self, setup=replace(self.setup, variant=variant))

    @property
    def language(self) -> str:
        return self.settings.chosen_language or self.device_language


def tidy_name(name: str) -> str:
    """On one line, and without the invisible marks that could turn the text around it."""
    shown = (
        c for c in name if c == _JOINER or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(shown).split())[: limits.NAME_LENGTH]
