"""An invitation to a table, by link or in a club."""

from dataclasses import dataclass
from enum import StrEnum

from bot.domain.clock import DAY
from bot.domain.play.table import Venue
from bot.domain.play.timer import TimeControl
from engine.match.terms import Terms

LIFETIME = 7 * DAY


class Standing(StrEnum):
    OPEN = "open"
    USED = "used"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Invite:
    code: str
    host: int
    terms: Terms
    clock: TimeControl
    expires: float
    venue: Venue | None = None
    closed: Standing | None = None

    def standing(self, now: float) -> Standing:
        return self.closed or (Standing.OPEN if now < self.expires else Standing.EXPIRED)
