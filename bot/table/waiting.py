"""How long a table between two people has waited, and what is due because of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

DAY = 24 * 3600
AWAKE = 15 * 60
"""For how long a tap shows that its player is there. The clock starts only while both are."""


class Alarm(StrEnum):
    NUDGE = "nudge"
    WARNING = "warning"
    TIME_OUT = "time-out"
    LAST_CALL = "last-call"
    CLAIM = "claim"


DELAYS = {
    Alarm.NUDGE: 60,
    Alarm.WARNING: 4 * 60,
    Alarm.TIME_OUT: 5 * 60,
    Alarm.LAST_CALL: 6 * DAY,
    Alarm.CLAIM: 7 * DAY,
}
"""Seconds after the last tap of the player who owes a decision."""


@dataclass(frozen=True)
class Waiting:
    """Times are the clock's running time, which stands still while the bot is down."""

    clock: bool = False
    ticking: bool = False
    since: float = 0.0
    rung: frozenset[Alarm] = frozenset()
    last_tap: tuple[int, float] | None = None
    """Its side and its time, in this game."""

    @property
    def next_alarm(self) -> Alarm | None:
        later = (Alarm.WARNING, Alarm.TIME_OUT) if self.ticking else (Alarm.LAST_CALL, Alarm.CLAIM)
        return next((alarm for alarm in (Alarm.NUDGE, *later) if alarm not in self.rung), None)

    def due(self, alarm: Alarm) -> float:
        return self.since + DELAYS[alarm]

    def for_new_decision(self, now: float) -> "Waiting":
        return replace(self, since=now, rung=frozenset())

    def tapped(self, side: int, owes: bool, now: float) -> "Waiting":
        both_there = (
            self.last_tap is not None and self.last_tap[0] != side and now - self.last_tap[1] <= AWAKE
        )
        waiting = replace(self, ticking=self.ticking or (self.clock and both_there), last_tap=(side, now))
        if owes or waiting.ticking != self.ticking:
            return replace(waiting, since=now, rung=self.rung & {Alarm.NUDGE})
        return waiting

    def rang(self, alarm: Alarm) -> "Waiting":
        return replace(self, rung=self.rung | {alarm})
