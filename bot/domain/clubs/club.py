"""Who belongs to a club, and what it remembers of their matches."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.domain.events import Event
from bot.domain.online import Rating
from engine.rules.position import Variant


class Role(Enum):
    """What Telegram says that somebody is in a group."""

    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()


@dataclass(frozen=True)
class ClubResult:
    """One player's side of a match. Players go by `Entrant.who`, and by None once they are erased."""

    who: int | None
    opponent: int | None
    variant: Variant
    length: int
    has_won: bool
    points: int | None
    """Theirs and the opponent's, unless the match was not won on points."""
    conceded: int | None
    at: float
    change: float = 0.0
    """Of their rating in the club."""


@dataclass(frozen=True)
class Rival:
    who: int | None
    name: str
    won: int
    lost: int


@dataclass(frozen=True)
class Rated:
    who: int
    name: str
    rating: Rating


class SpreadsheetAsked(Event):
    """Of a tournament, or else of a season's game. The chat sends it, as the app cannot."""

    person: int
    tournament: int | None = None
    season: tuple[int, Variant] | None = None
