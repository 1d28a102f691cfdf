"""How long a decision between two people has taken. All times are the clock's running time."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.domain.clock import DAY, HOUR, MINUTE

LARGEST_BANK, LONGEST_DELAY = 180, 120
"""In minutes and in seconds."""


class TimeControl(StrEnum):
    """Beside these four there are the live clocks that somebody has set, such as `live-14-8`."""

    NONE = "none"
    MOVE = "move"
    LIVE = "live"
    DAILY = "daily"

    @classmethod
    def live(cls, bank: int, delay: int) -> "TimeControl":
        """With a bank of so many minutes, and so many free seconds a move. Raises ValueError out of range."""
        return cls(f"live-{bank}-{delay}")

    @classmethod
    def _missing_(cls, value: object) -> "TimeControl | None":
        found = re.fullmatch("live-([1-9][0-9]{0,2})-(0|[1-9][0-9]{0,2})", str(value))
        if not found or int(found[1]) > LARGEST_BANK or int(found[2]) > LONGEST_DELAY:
            return None
        made = str.__new__(cls, found[0])
        made._name_ = made._value_ = found[0]
        return made

    def __reduce_ex__(self, _: object) -> tuple[type, tuple[str]]:
        """Some versions of Python would pickle it by its name."""
        return TimeControl, (self.value,)

    @property
    def kind(self) -> "TimeControl":
        return TimeControl.LIVE if "-" in self else self

    @property
    def setting(self) -> tuple[int, int] | None:
        """The bank's minutes and the free seconds, if they were set."""
        _, *numbers = self.split("-")
        return (int(numbers[0]), int(numbers[1])) if numbers else None

    @property
    def is_quick(self) -> bool:
        return self.kind in (TimeControl.MOVE, TimeControl.LIVE)

    @property
    def free(self) -> int:
        """Seconds for each decision, before the bank is touched."""
        return self.setting[1] if self.setting else FREE.get(self, 0)

    def bank(self, length: int) -> int:
        if self.setting:
            return self.setting[0] * MINUTE
        return BANK_A_POINT * max(length, 1) if self is TimeControl.LIVE else 0


FEDERATION_CLOCKS = {
    "long": TimeControl.live(14, 8),
    "short": TimeControl.live(18, 8),
    "blitz": TimeControl.live(1, 10),
}
"""Those of the Russian federation: for long nardy to 7, backgammon to 9, and its online blitz."""


class Alarm(StrEnum):
    NUDGE = "nudge"
    WARNING = "warning"
    TIME_OUT = "time-out"
    NO_SHOW = "no-show"
    LAST_CALL = "last-call"
    CLAIM = "claim"
    NEXT_GAME = "next-game"


FREE = {TimeControl.MOVE: 5 * MINUTE, TimeControl.LIVE: 20, TimeControl.DAILY: DAY}
BANK_A_POINT = 2 * MINUTE
WARNED = {TimeControl.MOVE: MINUTE, TimeControl.LIVE: 30, TimeControl.DAILY: 4 * HOUR}
"""How long before a time-out."""
OFFER_PAUSE = MINUTE
DELAYS = {
    Alarm.NUDGE: MINUTE,
    Alarm.NO_SHOW: 5 * MINUTE,
    Alarm.LAST_CALL: 6 * DAY,
    Alarm.CLAIM: 7 * DAY,
    Alarm.NEXT_GAME: 2 * MINUTE,
}
"""Seconds after the table's last move."""


@dataclass(frozen=True)
class Timer:
    control: TimeControl = TimeControl.NONE
    banks: tuple[float, float] = (0.0, 0.0)
    since: float = 0.0
    """When the table last moved."""
    running_from: float | None = None
    """None while the clock stands. It lies ahead during the pause for an offer."""
    used: float = 0.0
    """On this decision, before the clock last stood."""
    has_paused: bool = False
    rung: frozenset[Alarm] = frozenset()

    @classmethod
    def of(cls, control: TimeControl, length: int) -> "Timer":
        return cls(control, (control.bank(length),) * 2)

    @property
    def is_on(self) -> bool:
        return self.control is not TimeControl.NONE

    def elapsed(self, now: float) -> float:
        return self.used + (0 if self.running_from is None else max(now - self.running_from, 0))

    def allowed(self, side: int) -> float:
        return self.control.free + self.banks[side]

    def deadline(self, side: int) -> float | None:
        return None if self.running_from is None else self.running_from + self.allowed(side) - self.used

    def due(self, alarm: Alarm) -> float:
        is_daily_no_show = alarm is Alarm.NO_SHOW and self.control is TimeControl.DAILY
        return self.since + (self.control.free if is_daily_no_show else DELAYS[alarm])

    def can_warn(self, side: int) -> bool:
        """With a live bank nearly spent, a warning would come at every decision."""
        return self.control.kind is not TimeControl.LIVE or self.banks[side] >= WARNED[TimeControl.LIVE]

    def charged(self, side: int, now: float) -> "Timer":
        """The side has decided, and pays from its bank for what was not free."""
        banks = list(self.banks)
        banks[side] = max(banks[side] - max(self.elapsed(now) - self.control.free, 0), 0)
        return replace(self, banks=(banks[0], banks[1]))

    def restarted(self, now: float) -> "Timer":
        """For a new decision. It stands until that is delivered."""
        return Timer(self.control, self.banks, now)

    def started(self, now: float) -> "Timer":
        return replace(self, running_from=now)

    def stopped(self, now: float) -> "Timer":
        return replace(self, running_from=None, used=self.elapsed(now))

    def paused(self, now: float) -> "Timer":
        """Once for each decision, so that offers buy no endless time."""
        if self.has_paused or self.running_from is None:
            return self
        return replace(self.stopped(now), running_from=now + OFFER_PAUSE, has_paused=True)

    def resumed(self, now: float) -> "Timer":
        return self if self.running_from is None else replace(self, running_from=min(self.running_from, now))

    def rang(self, alarm: Alarm) -> "Timer":
        return replace(self, rung=self.rung | {alarm})
