"""Outliving failures."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import NoReturn

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 15.0

log = logging.getLogger(__name__)


class Backoff:
    """Pauses that grow for as long as something keeps failing."""

    def __init__(self) -> None:
        self._pause = FIRST_PAUSE

    def next_pause(self) -> float:
        pause, self._pause = self._pause, min(2 * self._pause, LONGEST_PAUSE)
        return pause

    async def wait(self) -> None:
        await asyncio.sleep(self.next_pause())

    def reset(self) -> None:
        self._pause = FIRST_PAUSE


def report(name: str, error: Exception) -> None:
    """A full disk or a lock is the operator's to mend, and needs no traceback."""
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database cannot be written: %s", error)
    else:
        log.error("%s failed", name, exc_info=error)


async def run_forever(name: str, step: Callable[[], Awaitable[None]]) -> NoReturn:
    backoff = Backoff()
    while True:
        try:
            await step()
            backoff.reset()
        except Exception as error:
            report(name, error)
            await backoff.wait()
