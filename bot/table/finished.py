"""A finished game, as one of its players or the sender of its file sees it."""

from dataclasses import dataclass

from bot.table.sheet import Sheet
from bot.table.table import Seats
from engine.review.verdicts import Review


@dataclass(frozen=True)
class FinishedGame:
    id: int
    series: int
    """The id of the first game of its match."""
    number: int
    seats: Seats
    sheet: Sheet
    hinted: frozenset[int]
    ended: float
    review: Review | None

    def sides_of(self, person: int) -> list[int]:
        """Both, for two on one screen and for the sender of a file."""
        return [side for side in (0, 1) if self.seats[side].person == person]
