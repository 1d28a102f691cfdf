"""Putting back in order the updates that a webhook gets side by side."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

PATIENCE = 0.3
"""Seconds for which an update waits for those before it. They may never come: ids can jump."""


class UpdateOrder:
    def __init__(self) -> None:
        self._changed = asyncio.Condition()
        self._waiting: list[int] = []
        self._expected: int | None = None

    @asynccontextmanager
    async def turn_of(self, update_id: int) -> AsyncIterator[None]:
        self._waiting.append(update_id)
        async with self._changed:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(PATIENCE):
                        await self._changed.wait_for(lambda: update_id == self._expected)
                await self._changed.wait_for(lambda: update_id == min(self._waiting))
                yield
            finally:
                self._waiting.remove(update_id)
                self._expected = update_id + 1
                self._changed.notify_all()
