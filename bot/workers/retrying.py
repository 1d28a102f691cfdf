"""Outliving failures."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, NoReturn, TypeVar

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


class KeyedTasks(Generic[Key]):
    """Runs `step` for a key after each waking. Keys run side by side, and none twice at once."""

    def __init__(self, name: str, step: Callable[[Key], Awaitable[None]]) -> None:
        self._name, self._step = name, step
        self._woken: asyncio.Queue[Key] = asyncio.Queue()
        self._is_due: dict[Key, bool] = {}
        self.wake = self._woken.put_nowait

    async def run(self, first: Iterable[Key] = ()) -> None:
        for key in first:
            self.wake(key)
        async with asyncio.TaskGroup() as tasks:
            while True:
                if (key := await self._woken.get()) not in self._is_due:
                    tasks.create_task(self._serve(key))
                self._is_due[key] = True

    async def _serve(self, key: Key) -> None:
        """A key that fails waits by itself, while the others are served."""
        backoff = Backoff()
        while self._is_due[key]:
            self._is_due[key] = False
            try:
                await self._step(key)
            except Exception as error:
                report(f"{self._name} {key}", error)
                await backoff.wait()
                self._is_due[key] = True
        del self._is_due[key]
