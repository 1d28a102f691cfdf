"""A loop that outlives its own failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NoReturn

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 15.0

log = logging.getLogger(__name__)


class Backoff:
    """Pauses that grow for as long as something keeps failing."""

    def __init__(self) -> None:
        self._pause = FIRST_PAUSE

    async def wait(self) -> None:
        await asyncio.sleep(self._pause)
        self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def reset(self) -> None:
        self._pause = FIRST_PAUSE


async def steadily(name: str, step: Callable[[], Awaitable[None]]) -> NoReturn:
    backoff = Backoff()
    while True:
        try:
            await step()
            backoff.reset()
        except Exception:
            log.exception("%s failed, and will try again", name)
            await backoff.wait()
