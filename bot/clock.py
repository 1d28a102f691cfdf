"""The time, and the part of it that players are charged for."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Clock:
    now: Callable[[], float] = time.time
    downtime: float = 0.0
    """All the seconds for which the bot was stopped, or could not reach Telegram."""

    def running(self) -> float:
        return self.now() - self.downtime
