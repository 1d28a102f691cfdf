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
    DECLINED = "declined"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Guest:
    """A person, as far as they are known: a mention may give nothing but a username, here in lower case."""

    person: int | None = None
    username: str | None = None

    def admits(self, other: "Guest") -> bool:
        return self.person == other.person if self.person else self.username == other.username


@dataclass(frozen=True)
class Invite:
    code: str
    host: int
    terms: Terms
    clock: TimeControl
    expires: float
    venue: Venue | None = None
    closed: Standing | None = None
    guest: Guest | None = None
    """The only one who may accept, in a challenge."""

    def standing(self, now: float) -> Standing:
        return self.closed or (Standing.OPEN if now < self.expires else Standing.EXPIRED)
