"""Counting what a person or a socket takes of what everybody shares."""

import asyncio
import time
from collections.abc import Callable

from bot.webapp import limits
from bot.webapp.dismissal import CloseCode, Dismissal

Now = Callable[[], float]


class Quota:
    """So much in each period."""

    def __init__(self, most: int, now: Now) -> None:
        self._most, self._now = most, now
        self._used, self._until = 0, 0.0

    def allows(self, amount: int = 1) -> bool:
        """It is counted either way."""
        if (now := self._now()) >= self._until:
            self._used, self._until = 0, now + limits.REQUESTS_PERIOD
        self._used += amount
        return self._used <= self._most


class Allowance:
    """One person's, over all their sockets. However many they open, they stand once in each queue."""

    def __init__(self, now: Now) -> None:
        self._requests = Quota(limits.REQUESTS, now)
        self.answering, self.drawing = asyncio.Lock(), asyncio.Lock()
        self._paid_at = 0.0
        """When the work done so far will have been no more than their share."""

    def count_request(self) -> None:
        if not self._requests.allows():
            raise Dismissal(CloseCode.FLOOD)

    async def rest(self) -> None:
        """Whoever has had more than their share waits, and nobody else does."""
        if (rest := self._paid_at - time.monotonic() - limits.WORK_BURST / limits.WORK_SHARE) > 0:
            await asyncio.sleep(rest)

    def charge(self, seconds: float) -> None:
        """The first frame after a start loads texts and compiled code, which is nobody's fault."""
        self._paid_at = (
            max(self._paid_at, time.monotonic()) + min(seconds, limits.WORK_BURST) / limits.WORK_SHARE
        )
