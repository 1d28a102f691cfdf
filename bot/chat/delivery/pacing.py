"""How fast messages may go out, and taps come in."""

import asyncio
import time
from dataclasses import dataclass

from cachetools import TTLCache

TOGETHER = 5.0
CAUTION = 300.0
"""Seconds: 429s in two chats this close together mean the overall limit, which is then kept this long."""
GROUP_CAUTION, GROUP_MARGIN = 2.0, 8
"""Seconds, and the turns that a busy bot leaves empty before a group's message."""
SLOWEST, RECOVERY = 4, 1800.0
"""A chat that draws 429s is slowed by up to this factor, until none has come for this many seconds."""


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

    def __init__(self, rate: Rate, start_empty: bool = False) -> None:
        self._interval, self._slack = 1 / rate.a_second, (rate.burst - 1) / rate.a_second
        self._first_full = time.monotonic() + start_empty * rate.burst * self._interval
        self._full_at: dict[int, float] = {}
        self._sweep_at = 1024

    def delay(self, key: int = 0) -> float:
        """Until there is a token."""
        return max(self._full_at.get(key, self._first_full) - self._slack - time.monotonic(), 0)

    def take(self, key: int = 0, tokens: float = 1) -> None:
        now = time.monotonic()
        self._full_at[key] = max(self._full_at.get(key, self._first_full), now) + tokens * self._interval
        if len(self._full_at) > self._sweep_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._sweep_at = 1024 + 2 * len(self._full_at)

    def try_take(self, key: int) -> bool:
        if has_token := not self.delay(key):
            self.take(key)
        return has_token

    async def wait_and_take(self, key: int = 0) -> None:
        """Those who wait are served in order."""
        delay = self.delay(key)
        self.take(key)
        await asyncio.sleep(delay)


class ChatPaces:
    """Telegram publishes no limit for edits, so each chat's pace follows what it is told."""

    def __init__(self, pace: Pace) -> None:
        self._private = Buckets(pace.private)
        self._group = Buckets(pace.group, start_empty=True)
        """A group's limit spans a minute, and so counts what was sent before a restart."""
        self._slowed: TTLCache[int, tuple[float, float]] = TTLCache(100_000, RECOVERY)
        """By what factor, and until when Telegram takes nothing at all."""

    def delay(self, chat: int) -> float:
        return self._buckets(chat).delay(chat)

    def take(self, chat: int) -> None:
        self._buckets(chat).take(chat, self._slowed.get(chat, (1, 0))[0])

    def refused(self, chat: int, seconds: float) -> None:
        factor = min(2 * self._slowed.get(chat, (1, 0))[0], SLOWEST)
        self._slowed[chat] = factor, time.monotonic() + seconds

    def held_for(self, chat: int) -> float:
        return max(self._slowed.get(chat, (1, 0))[1] - time.monotonic(), 0)

    def _buckets(self, chat: int) -> Buckets:
        return self._group if chat < 0 else self._private


class OverallPace:
    def __init__(self, pace: Pace) -> None:
        self._usual, self._cautious = Buckets(pace.overall), Buckets(pace.cautious)
        self._last_refused: tuple[int, float] | None = None
        self._cautious_until = 0.0

    async def wait_and_take(self, for_group: bool = False) -> None:
        """A 429 would cost a group half its scarce pace, so around its messages the published limit holds."""
        await self._usual.wait_and_take()
        if for_group:
            self._cautious_until = max(self._cautious_until, time.monotonic() + GROUP_CAUTION)
            self._cautious.take(tokens=GROUP_MARGIN * bool(self._cautious.delay()))
        if time.monotonic() < self._cautious_until:
            await self._cautious.wait_and_take()
        elif self._cautious.delay() < 1:  # It keeps count of the last second.
            self._cautious.take()

    def refused(self, chat: int) -> None:
        """Telegram has answered 429."""
        now, last = time.monotonic(), self._last_refused
        if last and last[0] != chat and now - last[1] < TOGETHER:
            self._cautious_until = now + CAUTION
        self._last_refused = chat, now
