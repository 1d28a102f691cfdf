"""An invitation to a table, by link or in a group."""

from dataclasses import dataclass
from enum import StrEnum

from bot.table.waiting import DAY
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
    clock: bool
    expires: float
    group: int | None = None
    closed: Standing | None = None

    def standing(self, now: float) -> Standing:
        return self.closed or (Standing.OPEN if now < self.expires else Standing.EXPIRED)
