"""How long a table between two people has waited, and what is due because of it."""

from dataclasses import dataclass, replace
from enum import IntEnum

DAY = 24 * 3600


class Alarm(IntEnum):
    """Each is due this many seconds after the last tap of the player who owes a decision."""

    NUDGE = 60
    WARNING = 4 * 60
    TIME_OUT = 5 * 60
    LAST_CALL = 6 * DAY
    CLAIM = 7 * DAY


@dataclass(frozen=True)
class Waiting:
    """Times are the clock's running time, which stands still while the bot is down."""

    clock: bool = False
    since: float = 0.0
    rung: frozenset[Alarm] = frozenset()
    awake: frozenset[int] = frozenset()
    """The sides that have tapped in this game."""

    @property
    def ticking(self) -> bool:
        return self.clock and len(self.awake) == 2

    @property
    def next_alarm(self) -> Alarm | None:
        later = (Alarm.WARNING, Alarm.TIME_OUT) if self.ticking else (Alarm.LAST_CALL, Alarm.CLAIM)
        return next((alarm for alarm in (Alarm.NUDGE, *later) if alarm not in self.rung), None)

    def for_new_decision(self, now: float) -> "Waiting":
        return replace(self, since=now, rung=frozenset())

    def tapped(self, side: int, owes: bool, now: float) -> "Waiting":
        waiting = replace(self, awake=self.awake | {side})
        if owes or waiting.ticking != self.ticking:
            return replace(waiting, since=now, rung=self.rung & {Alarm.NUDGE})
        return waiting

    def rang(self, alarm: Alarm) -> "Waiting":
        return replace(self, rung=self.rung | {alarm})
