"""An invitation to a table, by link or in a club."""

import hmac
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.domain.clock import DAY
from bot.domain.person import Setup
from bot.domain.play.table import Seat, Venue
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

LIFETIME = 7 * DAY
SEAL_DIGITS = 16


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

    @property
    def challenged(self) -> int | None:
        """Who is asked in their own chat, and not in a group."""
        return self.guest.person if self.guest and not self.venue else None

    def standing(self, now: float) -> Standing:
        return self.closed or (Standing.OPEN if now < self.expires else Standing.EXPIRED)


@dataclass(frozen=True)
class Contact:
    """Somebody whom a person has played by link, and can challenge."""

    seat: Seat
    games: tuple[int, int]
    """The running score in single games, the person's own wins first."""
    matches: tuple[int, int]


def seal(key: bytes, host: int, setup: Setup, now: float, random: Random) -> Invite:
    """An invite that is all in its code, so that offering one at each keystroke stores nothing.

    The code has at most 55 characters. Each choice goes by its first letter, and a clock that was set
    follows the two random bytes.
    """
    terms, expires = setup.terms, int(now) + LIFETIME
    choices = f"{terms.variant[0]}{terms.scoring[0]}{setup.clock[0]}{terms.koks:d}{terms.length}"
    tail = random.randbytes(2) + bytes(setup.clock.setting or ())
    body = f"{host:x}-{expires:x}-{choices}-{tail.hex()}"
    return Invite(f"{body}-{_seal_of(key, body)}", host, terms, setup.clock, expires)


def unseal(key: bytes, code: str) -> Invite | None:
    """None unless `seal` made the code: anybody can send a button's data, and so name any host."""
    body, _, given = code.rpartition("-")
    if not code.isascii() or not hmac.compare_digest(given, _seal_of(key, body)):
        return None
    host, expires, choices, tail = body.split("-")
    variant = next(variant for variant in Variant if variant[0] == choices[0])
    scoring = next(scoring for scoring in Scoring if scoring[0] == choices[1])
    clock = next(clock for clock in TimeControl if clock[0] == choices[2])
    if setting := bytes.fromhex(tail)[2:]:
        clock = TimeControl.live(*setting)
    terms = Terms(variant, scoring, int(choices[4:]), koks=choices[3] == "1")
    return Invite(code, int(host, 16), terms, clock, int(expires, 16))


def _seal_of(key: bytes, body: str) -> str:
    return hmac.new(key, f"invite:{body}".encode(), "sha256").hexdigest()[:SEAL_DIGITS]
