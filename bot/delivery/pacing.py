"""How fast messages may go out, and taps come in."""

import asyncio
import time
from dataclasses import dataclass

TOGETHER = 5.0
CAUTION = 300.0
"""Seconds: 429s in two chats this close together mean the overall limit, which is then kept this long."""


@dataclass(frozen=True)
class Rate:
    a_second: float
    burst: int


@dataclass(frozen=True)
class Pace:
    """For one chat, a little under what Telegram allows."""

    private: Rate = Rate(1, 3)
    group: Rate = Rate(18 / 60, 2)
    overall: Rate = Rate(60, 10)
    """Telegram publishes an overall limit for broadcasts only, so answers go faster until it objects."""
    cautious: Rate = Rate(28, 2)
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


class OverallPace:
    def __init__(self, pace: Pace) -> None:
        self._usual, self._cautious = Buckets(pace.overall), Buckets(pace.cautious)
        self._last_refused: tuple[int, float] | None = None
        self._cautious_until = 0.0

    async def wait_and_take(self) -> None:
        await self._usual.wait_and_take()
        if time.monotonic() < self._cautious_until:
            await self._cautious.wait_and_take()

    def refused(self, chat: int) -> None:
        """Telegram has answered 429."""
        now, last = time.monotonic(), self._last_refused
        if last and last[0] != chat and now - last[1] < TOGETHER:
            self._cautious_until = now + CAUTION
        self._last_refused = chat, now
