"""A person's finished matches, played here or sent as files, and what they come to."""

import datetime
from dataclasses import dataclass

from bot.domain.ladder import LadderPlace
from bot.domain.play.table import Seat, Seats
from bot.domain.review.game import FinishedGame
from engine.match.record import Fault
from engine.rules.position import Variant


@dataclass(frozen=True)
class Upload:
    """A match from a file. Its sender holds both seats until they have said which was theirs."""

    id: int
    """The match's."""
    person: int
    file: int | None
    """Shared by the matches of one zip."""
    seats: Seats
    is_settled: bool
    """The sender has said which player they were, or that they were neither."""
    faults: tuple[Fault, ...]
    """The first few."""
    fault_count: int
    date: datetime.date | None
    """When it was played, if its file tells."""

    @property
    def side(self) -> int | None:
        own = [side for side in (0, 1) if self.seats[side].person]
        return own[0] if len(own) == 1 else None


@dataclass(frozen=True)
class LibraryEntry:
    """A match in the library."""

    last: FinishedGame
    prs: tuple[float | None, float | None]
    """None before the review, and for a side with too few decisions."""


def name_key(name: str) -> str:
    """By which a name is recognised, however a site capitalises it."""
    return name.casefold()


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
    standings: dict[Variant, LadderPlace]
