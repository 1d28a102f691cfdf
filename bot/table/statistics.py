"""A person's results over all their games."""

from dataclasses import dataclass

from bot.table.table import Seat
from engine.rules.position import Variant


@dataclass(frozen=True)
class Rivalry:
    variant: Variant
    opponent: Seat
    won: int
    lost: int
    points: int


@dataclass(frozen=True)
class Fortune:
    """One side's dice. Opening rolls are left out of the counts, since they cannot be doubles."""

    rolls: int
    doubles: int
    luck: float


@dataclass(frozen=True)
class Statistics:
    rivalries: list[Rivalry]
    mine: Fortune
    theirs: Fortune
    prs: dict[Variant, list[float]]
    """Of the latest reviewed games, oldest first."""
