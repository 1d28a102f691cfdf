"""A person's results over all their games."""

from dataclasses import dataclass

from bot.domain.play.seat import Seat
from engine.rules.position import Variant


@dataclass(frozen=True)
class Rivalry:
    """Against one opponent. The games include those of matches."""

    variant: Variant
    opponent: Seat | None
    """None stands for all those in uploaded matches."""
    games_won: int
    games_lost: int
    points: int
    matches_won: int
    matches_lost: int


@dataclass(frozen=True)
class DiceTally:
    """One side's. Opening rolls are left out of the counts, since they cannot be doubles."""

    rolls: int
    doubles: int
    luck: float


@dataclass(frozen=True)
class Statistics:
    rivalries: list[Rivalry]
    mine: DiceTally
    theirs: DiceTally
    prs: dict[Variant, list[float]]
    """Of the latest games with enough decisions, oldest first."""
