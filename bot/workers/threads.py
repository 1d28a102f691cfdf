"""Threads that give way to the event loop."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from typing import NoReturn, TypeVar

T = TypeVar("T")

SOON, LATER, WHEN_IDLE = 4, 5, 6
"""Degrees of niceness. They are mild, as a thread that waits for a core may hold the interpreter's lock."""
BUSY = 0.2
"""The share of a core from which the event loop counts as busy."""
REST = 20
"""While it is, a slice of work that can wait is followed by a rest of so many times its length."""
SLICE = 0.05
"""Seconds of work, after which the next in line has its turn."""


class Load:
    """How busy the event loop is. Work that can wait slows it by taking the interpreter's lock."""

    def __init__(self) -> None:
        self.is_high, self._rest_until = False, 0.0

    async def watch(self) -> NoReturn:
        share = 0.0
        while True:
            used, began = time.thread_time(), time.monotonic()
            await asyncio.sleep(0.2)
            share = (2 * share + (time.thread_time() - used) / (time.monotonic() - began)) / 3
            self.is_high = share > BUSY

    @asynccontextmanager
    async def spared(self) -> AsyncIterator[None]:
        while self.is_high and (rest := self._rest_until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(rest, 1))
        began = time.monotonic()
        self._rest_until = began + REST * SLICE
        yield
        self._rest_until = began + REST * min(time.monotonic() - began, 4 * SLICE)


LOAD = Load()
"""Of this process, if it is watched."""


class Thread:
    """Takes work in the order of its arrival, `width` pieces at a time."""

    def __init__(self, name: str, niceness: int, width: int = 1) -> None:
        self._executor = ThreadPoolExecutor(width, name, _give_way, (niceness,))
        self._turn = LOAD.spared if niceness == WHEN_IDLE else nullcontext

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)

    async def slice_of(self, work: Iterator[T]) -> list[T]:
        async with self._turn():
            return await self.run(lambda: _slice_of(work))

    async def in_slices(self, work: Iterator[T]) -> AsyncIterator[list[T]]:
        """Long work takes turns with other work, and stops when it is no longer awaited."""
        while items := await self.slice_of(work):
            yield items


def _slice_of(work: Iterator[T]) -> list[T]:
    items, end = [], time.monotonic() + SLICE
    for item in work:
        items.append(item)
        if time.monotonic() > end:
            break
    return items


def _give_way(niceness: int) -> None:
    if sys.platform == "linux":  # Only there does a thread have a priority of its own.
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + niceness)
