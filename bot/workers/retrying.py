"""Outliving failures."""

import asyncio
import logging
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeVar

Key = TypeVar("Key")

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


async def run_forever(name: str, step: Callable[[], Awaitable[None]], pause: float = 0) -> NoReturn:
    backoff = Backoff()
    while True:
        try:
            await asyncio.sleep(pause)
            await step()
            backoff.reset()
        except Exception as error:
            report(name, error)
            await backoff.wait()


async def run_by_key(
    name: str, woken: asyncio.Queue[Key], step: Callable[[Key], Awaitable[None]], at_once: int = sys.maxsize
) -> None:
    """Runs `step` for a key after each waking. Keys run side by side, and one that fails waits by itself."""
    is_due: dict[Key, bool] = {}
    room = asyncio.Semaphore(at_once)

    async def serve(key: Key) -> None:
        backoff = Backoff()
        while is_due[key]:
            try:
                async with room:
                    is_due[key] = False
                    await step(key)
            except Exception as error:
                report(f"{name} {key}", error)
                await backoff.wait()
                is_due[key] = True
        del is_due[key]

    async with asyncio.TaskGroup() as tasks:
        while True:
            if (key := await woken.get()) not in is_due:
                tasks.create_task(serve(key))
            is_due[key] = True
