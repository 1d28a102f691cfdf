"""Delivering reviews, and telling people what became of their files."""

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.buttons import FilePage, ShowReview, ShowUpload
from bot.chat.kit.pages import ProgressPage
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.screen import Screen
from bot.chat.review import library
from bot.domain import events
from bot.domain.jobs import ReviewJob
from bot.store.chat.outgoing import Destination
from bot.views.refusals import explain
from bot.words import Words

PROGRESS_INTERVAL = 5
REDRAWN_FILES = 10


@on.event
async def job_failed(tx: Transaction, event: events.JobFailed) -> None:
    person, error = await tx.store.people.get(event.job.person), event.error
    text = explain(error, Words(person.language))
    if person.id:
        await post(tx, Destination(person.id), Screen(text))


@on.event
async def review_progressed(tx: Transaction, event: events.ReviewProgressed) -> None:
    page = ProgressPage(event.job.game, int(100 * event.share))
    await post_or_hold(tx, await _review_destination(tx, event.job_id, event.job), page)


@on.event
async def review_finished(tx: Transaction, event: events.ReviewFinished) -> None:
    page = ShowReview(event.job.game, event.job.whole_match)
    await post(tx, await _review_destination(tx, event.job_id, event.job), page)


async def _review_destination(tx: Transaction, job_id: int, job: ReviewJob) -> Destination:
    game = await tx.store.games.find(job.game)
    return Destination(job.person, f"review:{job_id}", board=game.match_id if game else None)


@on.event
async def file_read(tx: Transaction, event: events.FileRead) -> None:
    if screen := library.left_out(event, await tx.store.people.get(event.person)):
        await post(tx, Destination(event.person), screen)
    if event.kept:
        await post(tx, Destination(event.person, file_slot(event.file)), FilePage(event.file))
    elif not event.is_zip:
        await post(tx, Destination(event.person), ShowUpload(event.repeats[0]))


@on.event
async def zip_progressed(tx: Transaction, event: events.ZipProgressed) -> None:
    to = Destination(event.person, file_slot(event.file), spacing=0 if event.is_done else PROGRESS_INTERVAL)
    await post(tx, to, FilePage(event.file))


@on.event
async def uploads_settled(tx: Transaction, event: events.UploadsSettled) -> None:
    for file in event.files[:REDRAWN_FILES]:
        if await tx.store.messages.places_of(file_slot(file)):
            await post(tx, Destination(event.person, file_slot(file)), FilePage(file))


def file_slot(file: int) -> str:
    return f"file:{file}"
