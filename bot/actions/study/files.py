"""Sending in a match file."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.jobs import FileJob, FileReviewJob, ZipReviewJob
from bot.domain.refusals import Cause, Refusal


async def send_file(tx: Transaction, person: int, file: str) -> None:
    if await tx.store.jobs.count(person, FileJob, FileReviewJob, ZipReviewJob) >= limits.WAITING_FILES:
        raise Refusal(Cause.TOO_MANY_FILES, most=limits.WAITING_FILES)
    await tx.queue(FileJob(person, file))
