"""The two seats of a table."""

from dataclasses import dataclass
from enum import StrEnum

from engine.search.players import Level


class Seating(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    """Any two people, each in their own chat."""
    SCREEN = "screen"


@dataclass(frozen=True)
class Seat:
    """A person, or the computer at a level. With neither, somebody who asked to be forgotten."""

    person: int | None = None
    name: str = ""
    level: Level | None = None
    namesake: int = 1
    """Their number among the people of this name whom the opponent has met."""
    rating: float | None = None
    """At a rated table: as they sat down, and then as the result left it."""
    rating_change: float | None = None


Seats = tuple[Seat, Seat]


def seating_of(seats: Seats) -> Seating:
    first, second = seats
    if first.level or second.level:
        return Seating.COMPUTER
    return Seating.SCREEN if first.person and first.person == second.person else Seating.FRIEND


def sides_of(seats: Seats, person: int) -> list[int]:
    """Both, for two on one screen and for the sender of a file."""
    return [side for side in (0, 1) if seats[side].person == person]
