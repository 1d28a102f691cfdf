"""Keeping a person's uploads in order."""

import asyncio

from bot.actions.core import Core
from bot.actions.review.uploads import recognise
from bot.domain.events import UploadsSettled
from bot.domain.jobs import DeleteJob, RecogniseJob
from bot.workers.sweeper import PAUSE


async def recognise_all(core: Core, job_id: int, job: RecogniseJob) -> None:
    uploads = core.database.archive().uploads
    settled = [await uploads.find(job.match)]
    for upload in await uploads.unsettled(job.person):
        async with core.transaction(synced=False) as tx:
            if await recognise(tx, upload.id):
                settled.append(upload)
    files = dict.fromkeys(upload.file for upload in settled if upload and upload.file)
    async with core.transaction() as tx:
        if await tx.store.jobs.finish(job_id):
            tx.emit(UploadsSettled(job.person, tuple(files)))


async def delete(core: Core, job_id: int, job: DeleteJob) -> None:
    while True:
        async with core.transaction() as tx:
            if await tx.store.uploads.remove_some(job.match):
                await tx.store.jobs.finish(job_id)
                return
        await asyncio.sleep(PAUSE)
