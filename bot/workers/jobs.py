"""Working off the stored jobs. Each person's queue of each kind has a task of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary

from bot.actions.core import Core, Transaction
from bot.domain.events import Event, JobFailed, JobQueued
from bot.domain.jobs import Job
from bot.domain.refusals import Refusal
from bot.store.database import Store
from bot.store.jobs import Queue
from bot.workers.pool import Arguments, Pool
from bot.workers.retrying import run_by_key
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


async def run_jobs(common: JobContext, work: Work) -> None:
    def hear(event: Event) -> None:
        if isinstance(event, JobQueued):
            woken.put_nowait((event.job.person, type(event.job)))

    async def serve(queue: Queue) -> None:
        while found := await common.archive.jobs.first(*queue):
            context, job = replace(common, id=found[0]), found[1]
            try:
                await work[type(job)](context, job)
            except sqlite3.OperationalError:
                raise  # The job stays, and is tried again.
            except Exception as error:
                if not isinstance(error, Refusal | BadMatchFile):
                    log.exception("A %s could not be done", type(job).__name__)
                await context.finish(emit, JobFailed(job, error))

    woken: asyncio.Queue[Queue] = asyncio.Queue()
    common.core.listeners.append(hear)
    for queue in await common.archive.jobs.queues():
        woken.put_nowait(queue)
    await run_by_key("The queue of jobs", woken, serve)
