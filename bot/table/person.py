"""A person, with what they have chosen."""

from dataclasses import dataclass
from enum import StrEnum

from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.players import Level

LENGTHS = (0, 3, 5, 7, 11)


class Seating(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    SCREEN = "screen"


@dataclass(frozen=True)
class Setup:
    """The choices for a new table. Some apply to one seating or one game only."""

    variant: Variant = Variant.SHORT
    level: Level = Level.MEDIUM
    scoring: Scoring = Scoring.MARS
    length: int = 0
    koks: bool = False
    clock: bool = False

    @property
    def terms(self) -> Terms:
        koks = self.koks and self.variant.is_long and self.scoring is not Scoring.SIMPLE
        return Terms(self.variant, self.scoring, self.length, koks)


@dataclass(frozen=True)
class Person:
    id: int
    """Telegram's, which is also that of their private chat."""
    name: str = ""
    telegram_language: str = "en"
    chosen_language: str | None = None
    home_left: bool = False
    rolls_by_hand: bool = False
    counts_down: bool = False
    """Long nardy's points are shown 24 to 1, rather than 1 to 24."""
    setup: Setup = Setup()
    has_played: bool = False
    """Has finished a game, and so needs no telling how to move."""
    writing_feedback: bool = False
    feedback_sent: tuple[int, int] = (0, 0)
    """The last day on which they sent feedback, and how often."""

    @property
    def language(self) -> str:
        return self.chosen_language or self.telegram_language
