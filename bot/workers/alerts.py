"""Telling the operator when something needs them, and when it is over."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NoReturn

from bot.workers.retrying import run_forever

EVERY = 10.0
"""Seconds between looks. A trouble is told once two looks in a row have met it."""

Troubles = dict[str, str]
"""What is wrong, each with its details and its remedy."""

log = logging.getLogger(__name__)


class Alerts:
    def __init__(
        self, find: Callable[[], Awaitable[Troubles]], send: Callable[[str], Awaitable[bool]]
    ) -> None:
        """`send` must need no database, and says whether the message went."""
        self._find, self._send = find, send
        self._seen: Troubles = {}
        self._told: set[str] = set()

    async def run(self) -> NoReturn:
        async def step() -> None:
            await asyncio.sleep(EVERY)
            await self.look()

        await run_forever("Looking for trouble", step)

    async def look(self) -> None:
        before, self._seen = self._seen, await self._find()
        for trouble in (self._seen.keys() & before.keys()) - self._told:
            if await self._send(f"⚠️ {trouble}. {self._seen[trouble]}"):
                log.warning("%s. %s", trouble, self._seen[trouble])
                self._told.add(trouble)
        for trouble in self._told - self._seen.keys() - before.keys():
            if await self._send(f"✅ Over: {trouble}."):
                self._told.remove(trouble)
