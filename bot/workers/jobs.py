"""Working off the stored jobs. Each person's queue of each kind has a task of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from typing import Any

from bot.actions.core import Core
from bot.domain.events import Event, JobFailed, JobQueued
from bot.domain.jobs import ForgetJob, Job
from bot.domain.refusals import Cause, Refusal
from bot.store.jobs import Queue
from bot.workers.retrying import Backoff, report
from engine.notation.mat.refusal import BadMatchFile

Worker = Callable[[int, Any], Awaitable[None]]
"""Takes a job with its id, and finishes it in the transaction that stores its result."""

MOST_STARTS = 3
"""A job that the bot has died under so often is given up."""

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, core: Core, workers: Mapping[type[Job], Worker]) -> None:
        self._core, self._workers = core, workers
        self._woken: asyncio.Queue[Queue] = asyncio.Queue()
        self._served: dict[Queue, bool] = {}
        """The queues that have a task, with whether a job has come since it last looked."""
        self._last_chance = asyncio.Lock()
        """Jobs take theirs one at a time, so that the one which kills the bot takes no other with it."""
        core.listeners.append(self._hear)

    async def run(self) -> None:
        for queue in await self._core.database.archive().jobs.queues():
            self._woken.put_nowait(queue)
        async with asyncio.TaskGroup() as tasks:
            while True:
                if (queue := await self._woken.get()) not in self._served:
                    tasks.create_task(self._serve(queue))
                self._served[queue] = True

    def _hear(self, event: Event) -> None:
        if isinstance(event, JobQueued):
            self._woken.put_nowait((event.job.person, type(event.job)))

    async def _serve(self, queue: Queue) -> None:
        backoff, started = Backoff(), None
        while self._served[queue]:
            self._served[queue] = False
            try:
                while found := await self._core.database.archive().jobs.first(*queue):
                    is_retry, started = found[0] == started, found[0]
                    await (self._work if is_retry else self._start)(*found)
            except Exception as error:
                report("A job", error)
                await backoff.wait()
                self._served[queue] = True
        del self._served[queue]

    async def _start(self, job_id: int, job: Job) -> None:
        starts = await self._core.database.archive().jobs.starts(job_id)
        if starts >= MOST_STARTS and not isinstance(job, ForgetJob):
            log.error("A %s is given up: the bot has died under it %d times.", type(job).__name__, starts)
            return await self._fail(job_id, job, Refusal(Cause.GIVEN_UP))
        async with self._last_chance if starts == MOST_STARTS - 1 else nullcontext():
            async with self._core.database.transaction(synced=False) as store:
                await store.jobs.count_start(job_id)
            return await self._work(job_id, job)

    async def _work(self, job_id: int, job: Job) -> None:
        try:
            await self._workers[type(job)](job_id, job)
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            if not isinstance(error, Refusal | BadMatchFile):
                log.exception("A %s could not be done", type(job).__name__)
            await self._fail(job_id, job, error)

    async def _fail(self, job_id: int, job: Job, error: Exception) -> None:
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                tx.emit(JobFailed(job, error))
