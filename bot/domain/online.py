"""Playing people whom one does not know: the search, ratings, table talk."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from bot.domain.clock import MINUTE
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

CLOCK = TimeControl.MOVE
LIFETIME = 10 * MINUTE
TRUSTED = MINUTE
"""For so long a person is taken to be still at the screen."""
TO_ANSWER = 45
REACH, WIDENING = 150, 10
"""The greatest difference in rating at first, and what each second of the longer wait adds to it."""


def standard_terms(variant: Variant) -> Terms:
    """One set for each game keeps the pool whole. A rating counts only who wins, and so does the score."""
    return Terms(variant, Scoring.SIMPLE)


class SearchEnding(StrEnum):
    FOUND = "found"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    MISSED = "missed"
    """They did not confirm in time."""
    BUSY = "busy"
    """They have no room for another table."""


@dataclass(frozen=True)
class Search:
    """Its times are real ones: nobody waits on while the bot is down."""

    person: int
    variant: Variant
    rating: float
    began: float
    partner: int | None = None
    """The two are held for each other until both are ready."""
    answer_by: float | None = None
    """Set while they are asked to confirm."""
    has_confirmed: bool = False

    def is_ready(self, now: float) -> bool:
        return self.has_confirmed or now - self.began <= TRUSTED

    def is_overdue(self, now: float) -> bool:
        due = self.answer_by if self.partner else self.began + LIFETIME
        return due is not None and due <= now

    def released(self) -> "Search":
        return Search(self.person, self.variant, self.rating, self.began)


@dataclass(frozen=True)
class Rating:
    """A person's in one game, by the formula of FIBS."""

    points: float = 1500.0
    experience: int = 0
    """The sum of the lengths of their rated matches."""

    def chance_against(self, other: "Rating", length: int) -> float:
        return float(1 / (10 ** ((other.points - self.points) * sqrt(length) / 2000) + 1))

    def after(self, other: "Rating", length: int, has_won: bool) -> "Rating":
        """A single game has length 1. A newcomer's rating moves faster, to find its level."""
        surprise = has_won - self.chance_against(other, length)
        pace = max(1, (500 - self.experience) / 100)
        return Rating(self.points + 4 * sqrt(length) * surprise * pace, self.experience + length)


@dataclass(frozen=True)
class Ranked:
    """A line in the list of the best. Equal ratings share a place."""

    place: int
    name: str
    rating: Rating


class Phrase(StrEnum):
    """What can be said at a table."""

    GOOD_LUCK = "good-luck"
    NICE_ROLL = "nice-roll"
    THANKS = "thanks"
    GOOD_GAME = "good-game"
