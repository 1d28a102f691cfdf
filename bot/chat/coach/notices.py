"""Telling people what became of their files and kept positions, and what the tutor says."""

from bot.actions.core import Transaction
from bot.chat.coach.buttons import FilePage, ShowUpload
from bot.chat.kit.draft import Draft
from bot.chat.kit.posting import post
from bot.chat.kit.screen import Screen
from bot.chat.play.notices import redraw_for_decider
from bot.chat.review import library
from bot.domain import events
from bot.store.chat.outgoing import Destination
from bot.words import Words

PROGRESS_INTERVAL = 5
REDRAWN_FILES = 10


async def file_read(tx: Transaction, event: events.FileRead) -> None:
    if screen := library.left_out(event, await tx.store.people.get(event.person)):
        await post(tx, Destination(event.person), screen)
    if event.kept:
        await post(tx, Destination(event.person, file_slot(event.file)), FilePage(event.file))
    elif not event.is_zip:
        await post(tx, Destination(event.person), ShowUpload(event.repeats[0]))


async def zip_progressed(tx: Transaction, event: events.ZipProgressed) -> None:
    to = Destination(event.person, file_slot(event.file), spacing=0 if event.is_done else PROGRESS_INTERVAL)
    await post(tx, to, FilePage(event.file))


async def uploads_settled(tx: Transaction, event: events.UploadsSettled) -> None:
    for file in event.files[:REDRAWN_FILES]:
        if await tx.store.messages.places_of(file_slot(file)):
            await post(tx, Destination(event.person, file_slot(file)), FilePage(file))


async def exercise_kept(tx: Transaction, event: events.ExerciseKept) -> None:
    words = Words((await tx.store.people.get(event.person)).language)
    await post(
        tx, Destination(event.person), Screen(words("kept" if event.is_new else "kept-already"), silent=True)
    )


async def move_taken_back(tx: Transaction, event: events.MoveTakenBack) -> None:
    table, drafts = event.table, tx.store.drafts
    draft = Draft.read(await drafts.find(table.id, table.version))
    await drafts.save(table.id, table.version, draft.cleared().write())
    await redraw_for_decider(tx, event)


def file_slot(file: int) -> str:
    return f"file:{file}"
