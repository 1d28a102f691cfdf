"""The time, and the part of it that players are charged for."""

import time
from collections.abc import Callable
from dataclasses import dataclass

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


@dataclass
class Clock:
    now: Callable[[], float] = time.time
    downtime: float = 0.0
    """All the seconds for which the bot was stopped, or could not be reached."""

    def running(self) -> float:
        return self.now() - self.downtime
