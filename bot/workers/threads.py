"""Threads that give way to the event loop."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

SOON, LATER, WHEN_IDLE = 4, 12, 19
"""Degrees of niceness."""
SLICE = 0.05
"""Seconds of work, after which the next in line has its turn."""


class Thread:
    """Takes work in the order of its arrival."""

    def __init__(self, name: str, niceness: int) -> None:
        self._executor = ThreadPoolExecutor(1, name, _give_way, (niceness,))

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)

    async def slice_of(self, work: Iterator[T]) -> list[T]:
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
