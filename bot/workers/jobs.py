"""Working off the stored jobs. Each person's queue of each kind has a task of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary

from bot.actions.core import Core, Transaction
from bot.domain.events import Event, JobFailed, JobQueued
from bot.domain.jobs import ForgetJob, Job
from bot.domain.refusals import Cause, Refusal
from bot.store.database import Store
from bot.store.jobs import Queue
from bot.workers.pool import MOST_TRIES, Arguments, Pool
from bot.workers.retrying import KeyedTasks
from engine.notation.mat.refusal import BadMatchFile
from nets.judges import Judges

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class JobContext:
    """What a job works with."""

    core: Core
    pool: Pool
    judges: Judges
    download: Callable[[str], Awaitable[bytes]]
    id: int = 0
    _limits: WeakValueDictionary[Hashable, asyncio.Semaphore] = field(default_factory=WeakValueDictionary)

    @property
    def archive(self) -> Store:
        return self.core.database.archive()

    def limit(self, key: Hashable, most: int = 1) -> asyncio.Semaphore:
        """Lets in `most` at a time of all the jobs that name this key."""
        return self._limits.setdefault(key, asyncio.Semaphore(most))

    async def is_wanted(self) -> bool:
        return await self.archive.jobs.is_waiting(self.id)

    async def report(
        self, action: Callable[[Transaction, *Arguments], Awaitable[object]], *arguments: *Arguments
    ) -> None:
        """Runs the action, unless the job was withdrawn."""
        async with self.core.transaction(synced=False) as tx:
            if await tx.store.jobs.is_waiting(self.id):
                await action(tx, *arguments)

    async def finish(
        self, action: Callable[[Transaction, *Arguments], Awaitable[object]], *arguments: *Arguments
    ) -> None:
        """Likewise, and ends the job in the same transaction."""
        async with self.core.transaction() as tx:
            if await tx.store.jobs.finish(self.id):
                await action(tx, *arguments)


Work = Mapping[type[Job], Callable[[JobContext, Any], Awaitable[None]]]
"""Each function finishes its job in the transaction that stores the result."""


async def emit(tx: Transaction, event: Event) -> None:
    tx.emit(event)


class JobRunner:
    def __init__(self, context: JobContext, work: Work) -> None:
        self._context, self._work_on = context, work
        self._queues = KeyedTasks("The queue of jobs", self._serve)
        self._started: dict[Queue, int] = {}
        """A job that is tried again after a failure of the database is not counted again."""
        context.core.listeners.append(self._hear)

    async def run(self) -> None:
        await self._queues.run(await self._context.archive.jobs.queues())

    def _hear(self, event: Event) -> None:
        if isinstance(event, JobQueued):
            self._queues.wake((event.job.person, type(event.job)))

    async def _serve(self, queue: Queue) -> None:
        while found := await self._context.archive.jobs.first(*queue):
            context, job = replace(self._context, id=found[0]), found[1]
            is_retry, self._started[queue] = self._started.get(queue) == context.id, context.id
            await (self._work if is_retry else self._start)(context, job)
        self._started.pop(queue, None)

    async def _start(self, context: JobContext, job: Job) -> None:
        """Last tries go one at a time, so that a job which kills the bot takes no other with it."""
        starts = await context.archive.jobs.starts(context.id)
        if starts >= MOST_TRIES and not isinstance(job, ForgetJob):
            log.error("A %s is given up: the bot has died under it %d times.", type(job).__name__, starts)
            return await context.finish(emit, JobFailed(job, Refusal(Cause.GIVEN_UP)))
        async with context.limit("last try") if starts == MOST_TRIES - 1 else nullcontext():
            async with context.core.database.transaction(synced=False) as store:
                await store.jobs.count_start(context.id)
            return await self._work(context, job)

    async def _work(self, context: JobContext, job: Job) -> None:
        try:
            await self._work_on[type(job)](context, job)
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            if not isinstance(error, Refusal | BadMatchFile):
                log.exception("A %s could not be done", type(job).__name__)
            await context.finish(emit, JobFailed(job, error))
