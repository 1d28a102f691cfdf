"""How fast messages may go out, and taps come in."""

import asyncio
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    a_second: float
    burst: int


@dataclass(frozen=True)
class Pace:
    """A little under what Telegram allows, so that a 429 is rare."""

    private: Rate = Rate(1, 3)
    group: Rate = Rate(18 / 60, 2)
    overall: Rate = Rate(28, 2)
    incoming: Rate = Rate(10, 100)
    """From one person."""


class Buckets:
    """Token buckets by key, each kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._interval, self._slack = 1 / rate.a_second, (rate.burst - 1) / rate.a_second
        self._full_at: dict[int, float] = {}
        self._sweep_at = 1024

    def delay(self, key: int = 0) -> float:
        """Until there is a token."""
        return max(self._full_at.get(key, 0) - self._slack - time.monotonic(), 0)

    def take(self, key: int = 0) -> None:
        now = time.monotonic()
        self._full_at[key] = max(self._full_at.get(key, 0), now) + self._interval
        if len(self._full_at) > self._sweep_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._sweep_at = 1024 + 2 * len(self._full_at)

    async def wait_and_take(self, key: int = 0) -> None:
        """Those who wait are served in order."""
        delay = self.delay(key)
        self.take(key)
        await asyncio.sleep(delay)
