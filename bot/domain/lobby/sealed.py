"""An invite that is all in its code, so that offering one at each keystroke stores nothing."""

import hmac
from random import Random

from bot.domain.lobby.invite import LIFETIME, Invite
from bot.domain.person import Setup
from bot.domain.play.timer import TimeControl
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

SEAL_DIGITS = 16


def seal(key: bytes, host: int, setup: Setup, now: float, random: Random) -> Invite:
    """The code has at most 52 characters. Each choice goes by its first letter."""
    terms, expires = setup.terms, int(now) + LIFETIME
    choices = f"{terms.variant[0]}{terms.scoring[0]}{setup.clock[0]}{terms.koks:d}{terms.length}"
    body = f"{host:x}-{expires:x}-{choices}-{random.randbytes(2).hex()}"
    return Invite(f"{body}-{_seal_of(key, body)}", host, terms, setup.clock, expires)


def unseal(key: bytes, code: str) -> Invite | None:
    """None unless `seal` made the code: anybody can send a button's data, and so name any host."""
    body, _, given = code.rpartition("-")
    if not code.isascii() or not hmac.compare_digest(given, _seal_of(key, body)):
        return None
    host, expires, choices, _ = body.split("-")
    variant = next(variant for variant in Variant if variant[0] == choices[0])
    scoring = next(scoring for scoring in Scoring if scoring[0] == choices[1])
    clock = next(clock for clock in TimeControl if clock[0] == choices[2])
    terms = Terms(variant, scoring, int(choices[4:]), koks=choices[3] == "1")
    return Invite(code, int(host, 16), terms, clock, int(expires, 16))


def _seal_of(key: bytes, body: str) -> str:
    return hmac.new(key, f"invite:{body}".encode(), "sha256").hexdigest()[:SEAL_DIGITS]
