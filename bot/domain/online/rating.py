"""A person's rating in one game, by the formula of FIBS."""

from dataclasses import dataclass
from math import sqrt


@dataclass(frozen=True)
class Rating:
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
