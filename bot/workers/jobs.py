"""Working off the stored jobs. Each person's queue of each kind has a task of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from bot.actions.core import Core
from bot.domain.events import Event, JobFailed, JobQueued
from bot.domain.jobs import Job
from bot.domain.refusals import Refusal
from bot.store.jobs import Queue
from bot.workers.retrying import Backoff, report
from engine.notation.mat.refusal import BadMatchFile

Worker = Callable[[int, Any], Awaitable[None]]
"""Takes a job with its id, and finishes it in the transaction that stores its result."""

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, core: Core, workers: Mapping[type[Job], Worker]) -> None:
        self._core, self._workers = core, workers
        self._woken: asyncio.Queue[Queue] = asyncio.Queue()
        self._served: dict[Queue, bool] = {}
        """The queues that have a task, with whether a job has come since it last looked."""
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
        backoff = Backoff()
        while self._served[queue]:
            self._served[queue] = False
            try:
                while found := await self._core.database.archive().jobs.first(*queue):
                    await self._work(*found)
            except Exception as error:
                report("A job", error)
                await backoff.wait()
                self._served[queue] = True
        del self._served[queue]

    async def _work(self, job_id: int, job: Job) -> None:
        try:
            await self._workers[type(job)](job_id, job)
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            if not isinstance(error, Refusal | BadMatchFile):
                log.exception("A %s could not be done", type(job).__name__)
            async with self._core.transaction() as tx:
                if await tx.store.jobs.finish(job_id):
                    tx.emit(JobFailed(job, error))
