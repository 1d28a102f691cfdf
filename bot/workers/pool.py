"""The worker processes, which think, parse and draw for the serving process."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from enum import Enum
from typing import TypeVar, TypeVarTuple

from bot.domain.refusals import Cause, Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_TRIES = 3
"""Work under which a process has died so often is given up."""

log = logging.getLogger(__name__)


class Lane(Enum):
    """Each has its own workers, so nothing waits behind another lane. The value is their niceness."""

    BOARD = 2
    """A board's picture or the computer's move, which are always short."""
    REQUEST = 5
    """What else a person waits for: a long page, a file, a first answer."""
    BACKGROUND = 10
    """Reviews and rollouts."""


def worker_process(lane: Lane) -> Executor:
    """An executor for each process, since the death of one breaks its whole executor."""
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    return ProcessPoolExecutor(1, context, _become_worker, (lane.value,))


class Pool:
    def __init__(self, width: int, start: Callable[[Lane], Executor] = worker_process) -> None:
        """A lane has up to `width` workers, each started when it is first needed."""
        self._start = start
        self._room = {lane: asyncio.Semaphore(width) for lane in Lane}
        self._idle: dict[Lane, list[Executor]] = {lane: [] for lane in Lane}

    async def run(self, lane: Lane, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The function, its arguments and what it returns or raises must be picklable."""
        async with self._room[lane]:
            idle = self._idle[lane]
            worker = idle.pop() if idle else self._start(lane)
            try:
                for _ in range(MOST_TRIES):
                    try:
                        return await asyncio.wrap_future(worker.submit(function, *arguments))
                    except BrokenExecutor:
                        log.error("A worker process has died, and is replaced.")
                        worker = self._start(lane)
                raise Refusal(Cause.GIVEN_UP)
            finally:
                idle.append(worker)

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().shutdown(wait=False, cancel_futures=True)


def _become_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and the server stops its workers.
    threading.Thread(target=_die_with_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
