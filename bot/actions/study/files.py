"""Sending in a match, as a file or as text."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.jobs import FileJob, FileReviewJob, PasteJob, ZipReviewJob
from bot.domain.refusals import Cause, Refusal
from engine.notation.mat.paste import can_continue, is_match_text


async def send_file(tx: Transaction, person: int, file: str) -> None:
    await _check_room(tx, person)
    await tx.queue(FileJob(person, file))


async def paste(tx: Transaction, person: int, text: str) -> bool:
    """False unless the text is a match, or the next piece of one that was pasted a moment ago."""
    _, begun = await tx.store.jobs.first(person, PasteJob) or (0, None)
    if isinstance(begun, PasteJob) and begun.may_go_on and can_continue(text):
        await tx.store.jobs.withdraw(begun)
        # The piece that is one too many stays, to be refused once when the rest has come.
        await tx.queue(PasteJob(person, [*begun.pieces[: limits.PASTED_MESSAGES], text]))
    elif is_match_text(text):
        await _check_room(tx, person)
        await tx.queue(PasteJob(person, [text]))
    else:
        return False
    return True


async def _check_room(tx: Transaction, person: int) -> None:
    if (
        await tx.store.jobs.count(person, FileJob, PasteJob, FileReviewJob, ZipReviewJob)
        >= limits.WAITING_FILES
    ):
        raise Refusal(Cause.TOO_MANY_FILES, most=limits.WAITING_FILES)
