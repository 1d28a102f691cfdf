"""Sharing out the thinking, parsing and drawing among worker processes."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from enum import Enum, auto
from typing import TypeVar, TypeVarTuple

from bot.domain.refusals import Cause, Refusal
from bot.workers.process import WorkerProcess

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_TRIES = 3
"""Work under which a process has died so often is given up."""
PICTURES_IN_LINE = 3
"""For one worker, which would else wait for the next about as long as it takes to draw one."""

log = logging.getLogger(__name__)


class Lane(Enum):
    """Each has its own workers, so nothing waits behind another lane."""

    BOARD = auto()
    """Pictures."""
    COMPUTER = auto()
    """Its moves and hints, and the tutor."""
    REQUEST = auto()
    """What else a person waits for, if it is quick: a long page, a move of a review."""
    LONG_REQUEST = auto()
    """A file, a puzzle or a position to judge. These borrow the workers of requests, and always leave one."""
    REVIEW = auto()
    """Of a game that has just ended."""
    BACKGROUND = auto()
    """Other judging. It borrows the workers of reviews, for every second slice at most while one waits."""
    ROLLOUT = auto()
    """Rollouts and deeper analyses, whose slices take seconds."""


LENDERS = {Lane.LONG_REQUEST: Lane.REQUEST, Lane.BACKGROUND: Lane.REVIEW}
NICENESS = {Lane.BOARD: 1, Lane.COMPUTER: 2, Lane.REQUEST: 5, Lane.REVIEW: 10, Lane.ROLLOUT: 15}


class Pool:
    def __init__(self, width: int, start: Callable[[int], Executor] = WorkerProcess) -> None:
        """A lane has up to `width` workers and that of requests one more, each started when first needed."""
        self.width, self._start = width, start
        room = {Lane.BOARD: PICTURES_IN_LINE * width, Lane.REQUEST: width + 1}
        self._room = {lane: asyncio.Semaphore(room.get(lane, width)) for lane in Lane}
        self._idle: dict[Lane, list[Executor]] = {lane: [] for lane in Lane}

    async def run(self, lane: Lane, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """First come, first served. The call, and what it returns or raises, must be picklable."""
        async with self._room[lane]:
            if lane in LENDERS:
                return await self.run(LENDERS[lane], function, *arguments)
            if not self._idle[lane]:
                places = PICTURES_IN_LINE if lane is Lane.BOARD else 1
                self._idle[lane] += [self._start(NICENESS[lane])] * places
            worker = self._idle[lane].pop()
            try:
                for _ in range(MOST_TRIES):
                    try:
                        return await asyncio.wrap_future(worker.submit(function, *arguments))
                    except BrokenExecutor:
                        log.warning("A worker process has died, and is replaced.")
                raise Refusal(Cause.GIVEN_UP)
            finally:
                self._idle[lane].append(worker)

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().shutdown(wait=False, cancel_futures=True)
