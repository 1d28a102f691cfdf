"""The files that a person sends, and what became of them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.actions.core import Transaction
from bot.actions.review import uploads
from bot.chat.kit import on
from bot.chat.kit.arrival import Document
from bot.chat.kit.buttons import Button, ShowUpload
from bot.chat.kit.dialogs import ticked
from bot.chat.kit.languages import words_of
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.codes import Count
from bot.dialogs.command import Side
from bot.dialogs.dialog import Choice, in_rows
from bot.dialogs.leaks import to_coach
from bot.dialogs.library import date_played, to_library
from bot.domain import events
from bot.domain.events import FileRead
from bot.domain.review.library import LibraryEntry, Upload, name_key
from bot.store.chat.outgoing import Destination
from bot.views.names import Names, dotted, names_of, title_of
from bot.views.refusals import explain
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.match.record import Fault, FaultKind
from engine.notation.mat import refusal

OFFERED_NAMES, TOLD_REFUSALS, MEMBER_LENGTH = 6, 8, 60

PROGRESS_INTERVAL = 5
REDRAWN_FILES = 10


class FilePage(TextPage, code="file"):
    """The match that a file held, or a zip's matches together."""

    file: Count


class ClaimSide(Button, code="i-am"):
    match: Count
    in_zip: bool
    side: Side | None = None
    """None is neither player, and in a zip none of those that are left."""


class DeleteUpload(Button, code="delete-upload"):
    match: Count


async def take_file(request: Request, file: Document) -> None:
    if file.size > refusal.LARGEST_FILE:
        raise Notice("file-refused", cause=refusal.FileCause.TOO_LARGE)
    await uploads.send_file(request.tx, request.id, file.file_id)


@on.press
async def show_upload(request: Request, page: ShowUpload) -> None:
    await uploads.own_upload(request.tx, request.id, page.match)
    await request.show(page)


@on.press
async def claim_side(request: Request, button: ClaimSide) -> None:
    """A file's own message is redrawn once the person's other matches have followed."""
    if button.in_zip and button.side is None:
        await uploads.disown_rest(request.tx, request.id, button.match)
    else:
        await uploads.claim(request.tx, request.id, button.match, button.side)
    upload, pressed = await uploads.own_upload(request.tx, request.id, button.match), request.arrival.pressed
    own_card = dict(await request.tx.store.messages.places_of(file_slot(upload.file or 0))).get(request.id)
    if not button.in_zip and pressed and pressed.id != own_card:
        await request.show(ShowUpload(button.match))


@on.press
async def delete_upload(request: Request, button: DeleteUpload) -> None:
    await uploads.delete(request.tx, request.id, button.match)
    await request.show(Screen(request.words("upload-deleted")))


@on.event
async def file_read(tx: Transaction, event: events.FileRead) -> None:
    if screen := left_out(event, await words_of(tx.store, event.person)):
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


@on.slow_page
async def upload_page(given: Sources, page: ShowUpload) -> Recipe:
    upload, entry = await given.store.uploads.find(page.match), await given.store.library.entry(page.match)
    if not upload or not entry or upload.person != given.reader.id:
        return None
    return partial(upload_card, upload, entry, page.deleting, given.words)


@on.slow_page
async def file_page(given: Sources, page: FilePage) -> Recipe:
    uploads = await given.store.uploads.of_file(page.file)
    if len(uploads) < 2:
        return await upload_page(given, ShowUpload(uploads[0].id)) if uploads else None
    return partial(zip_card, uploads, await given.store.uploads.count_reviewed(page.file), given.words)


def upload_card(upload: Upload, entry: LibraryEntry, deleting: bool, words: Words) -> Screen:
    last, names = entry.last, names_of(upload.seats, words)
    heading = lines(
        words("upload", first=names[0], second=names[1], score="{} : {}".format(*last.score_after)),
        dotted(title_of(last.transcript.terms, words), date_played(entry)),
    )
    if deleting:
        answers = [
            DeleteUpload(upload.id).key(words("key-delete-upload"), "danger"),
            ShowUpload(upload.id).key(words("key-cancel")),
        ]
        return Screen(paragraphs(heading, words("upload-delete-question")), keyboard(answers))
    whose = words("upload-nobodys") if upload.is_settled else words("upload-question")
    if upload.side is not None:
        whose = words("upload-mine", name=names[upload.side])

    def option(side: int | None, label: str) -> Choice:
        return ticked(
            Choice(label, ClaimSide(upload.id, False, side)), upload.is_settled and side == upload.side
        )

    untold = upload.fault_count - len(upload.faults)
    faults = lines(
        *(_fault(fault, names, words) for fault in upload.faults),
        words("faults-more", count=untold) if untold else None,
    )
    keys = keyboard(
        [option(side, words("key-i-am", name=names[side])) for side in (0, 1)],
        [option(None, words("key-neither")), ShowUpload(upload.id, True).key(words("key-delete"))],
    )
    return Screen(paragraphs(heading, faults, whose), keys, silent=upload.is_settled)


def zip_card(uploads: list[Upload], reviewed: int, words: Words) -> Screen:
    mine, faulty = sum(u.side is not None for u in uploads), sum(bool(u.faults) for u in uploads)
    names = _likeliest_names([upload for upload in uploads if not upload.is_settled], words)
    text = paragraphs(
        lines(
            words("zip-kept", count=len(uploads)),
            words("zip-reviewing", done=reviewed, count=len(uploads)) if reviewed < len(uploads) else None,
            words("zip-faults", count=faulty) if faulty else None,
        ),
        lines(
            words("zip-mine", count=mine) if mine or not names else None,
            words("zip-question", known=mine) if names else None,
        ),
    )
    keys = keyboard(
        *in_rows(names, 2),
        [ClaimSide(uploads[0].id, True).key(words("key-none-of-them")) if names else None],
        [to_library(words), to_coach(words) if mine else None],
    )
    return Screen(text, keys)


def left_out(read: FileRead, words: Words) -> Screen | None:
    """What a file held besides new matches."""
    untold = len(read.refused) - TOLD_REFUSALS
    repeats = words("zip-repeats", count=len(read.repeats)) if read.is_zip else words("upload-repeated")
    text = paragraphs(
        repeats if read.repeats else None,
        *(
            words("zip-refused", member=member[-MEMBER_LENGTH:], reason=explain(error, words))
            for member, error in read.refused[:TOLD_REFUSALS]
        ),
        words("zip-refused-more", count=untold) if untold > 0 else None,
    )
    return Screen(text) if text else None


def _likeliest_names(uploads: Sequence[Upload], words: Words) -> list[Key]:
    """The sender is likely to be in most of the matches."""
    seats = [(upload, side) for upload in uploads for side in (0, 1)]
    places = {name_key(upload.seats[side].name): (upload, side) for upload, side in seats}
    counts = Counter(name_key(upload.seats[side].name) for upload, side in seats)
    return [
        ClaimSide(upload.id, True, side).key(words("key-i-am", name=names_of(upload.seats, words)[side]))
        for upload, side in (places[name] for name, _ in counts.most_common(OFFERED_NAMES))
    ]


def _fault(fault: Fault, names: Names, words: Words) -> Text:
    is_illegal = fault.kind is FaultKind.ILLEGAL_PLAY
    return lines(
        words("fault", kind=fault.kind, game=fault.game, move=fault.move, name=names[fault.side]),
        words("file-line", line=str(fault.line)) if fault.line else None,
        words("rule", rule=fault.rule.name) if fault.rule and is_illegal else None,
        between=" ",
    )
