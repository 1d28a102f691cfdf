"""Reading the matches that people send, and keeping their uploads in order."""

import asyncio
from itertools import count

from bot.actions.core import Transaction
from bot.actions.play.access import tables_in_view
from bot.actions.position import ask_about
from bot.actions.review.uploads import ReadMatch, keep_match, recognise
from bot.domain import limits
from bot.domain.events import FileRead, UploadsSettled
from bot.domain.jobs import DeleteJob, FileJob, FileReviewJob, PasteJob, RecogniseJob, ZipReviewJob
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.copies import Copy, Course, copies_in, holder_of, opening_of
from bot.domain.review.fair_play import check_fair, telling_positions
from bot.workers.jobs import JobContext, emit
from bot.workers.pool import Lane
from bot.workers.sweeper import until_done
from engine.match.match import Match
from engine.match.record import Game, Record
from engine.notation.files.position import PositionFile
from engine.notation.files.reader import read_matches
from engine.notation.mat.paste import read_paste
from engine.notation.mat.refusal import BadMatchFile, FileCause

AT_ONCE = 4
"""Files in memory. The others wait to be fetched."""
QUIET = 3
"""Seconds to wait for the next piece of a pasted match."""


async def read_file(context: JobContext, job: FileJob) -> None:
    """Each match is stored as soon as it is read. In a zip, a bad one does not stop the rest."""
    kept: list[int] = []
    repeats: list[int] = []
    refused: list[tuple[str, BadMatchFile | Refusal]] = []
    # One at a time for a person, so that a file and a paste find each other's games.
    async with context.limit(("reader", job.person)), context.limit("files", AT_ONCE):
        data = await context.download(job.file)
        for number in count():
            if (record := await context.pool.run(Lane.LONG_REQUEST, _member, data, number)) is None:
                break
            if isinstance(record, Match):
                return await context.finish(ask_about, job.person, record)
            if record.member is None:
                return await _keep_single(context, job.person, record)
            try:
                match_id, is_new = await _keep(context, job.person, record)
                (kept if is_new and match_id not in kept else repeats).append(match_id)
            except (BadMatchFile, Refusal) as error:
                if not await context.is_wanted():
                    raise
                refused.append((record.member, error))
        await context.finish(
            _announce, FileRead(job.person, context.id, True, (*kept,), (*repeats,), (*refused,))
        )
    return None


async def read_pasted(context: JobContext, job: PasteJob) -> None:
    """A further piece replaces the job."""
    if job.may_go_on:
        await asyncio.sleep(QUIET)
    if not await context.is_wanted():
        return
    if len(job.pieces) > limits.PASTED_MESSAGES:
        raise BadMatchFile(FileCause.PASTE_CUT)
    async with context.limit(("reader", job.person)):
        await _keep_single(
            context, job.person, await context.pool.run(Lane.LONG_REQUEST, read_paste, job.pieces)
        )


async def recognise_all(context: JobContext, job: RecogniseJob) -> None:
    settled = [await context.archive.uploads.find(job.match)]
    for upload in await context.archive.uploads.unsettled(job.person):
        async with context.core.transaction(synced=False) as tx:
            if await recognise(tx, upload.id):
                settled.append(upload)
    files = dict.fromkeys(upload.file for upload in settled if upload and upload.file)
    await context.finish(emit, UploadsSettled(job.person, tuple(files)))


async def delete(context: JobContext, job: DeleteJob) -> None:
    async def remove_some(tx: Transaction) -> bool:
        if is_gone := await tx.store.uploads.remove_some(job.match):
            await tx.store.jobs.finish(context.id)
        return is_gone

    await until_done(context.core, remove_some)


async def prepared(context: JobContext, person: int, record: Record, but: int | None = None) -> ReadMatch:
    """Checked, and compared with all the person's matches but one."""
    if len(record.games) > limits.GAMES_IN_A_FILE:
        raise Refusal(Cause.TOO_MANY_GAMES, most=limits.GAMES_IN_A_FILE)
    running = await tables_in_view(context.archive, person)
    games = [await context.pool.run(Lane.LONG_REQUEST, _checked, game, running) for game in record.games]
    copies = [copy for copy in await _copies(context, person, games) if copy.known.match_id != but]
    return ReadMatch(record, [game for game, _ in games], copies)


async def _keep_single(context: JobContext, person: int, record: Record | BadMatchFile) -> None:
    match_id, is_new = await _keep(context, person, record)
    kept, repeats = ((match_id,), ()) if is_new else ((), (match_id,))
    await context.finish(_announce, FileRead(person, context.id, False, kept, repeats, ()))


async def _keep(context: JobContext, person: int, record: Record | BadMatchFile) -> tuple[int, bool]:
    """Returns the match, and whether it came with this file, be it before a restart."""
    if isinstance(record, BadMatchFile):
        raise record
    match = await prepared(context, person, record)
    if known := holder_of(match.copies, len(match.games)):
        upload = await context.archive.uploads.find(known)
        return known, upload is not None and upload.file == context.id
    async with context.core.transaction() as tx:
        if not await tx.store.jobs.is_waiting(context.id):
            raise Refusal(Cause.BEING_FORGOTTEN)
        return await keep_match(tx, person, context.id, match), True


async def _copies(context: JobContext, person: int, games: list[tuple[Transcript, Course]]) -> list[Copy]:
    new, copies = ["\n".join(game.lines) for game, _ in games], []
    for match_id in await context.pool.run(
        Lane.LONG_REQUEST, _alike, new, await context.archive.library.openings(person)
    ):
        known = await context.archive.games.of_match(match_id)
        match = [
            (game, await context.pool.run(Lane.LONG_REQUEST, Course.of, game.transcript)) for game in known
        ]
        copies += copies_in(match, [course for _, course in games])
    return copies


async def _announce(tx: Transaction, read: FileRead) -> None:
    """One match gets its review in the chat, even a repeat. Several get theirs in the library."""
    tx.emit(read)
    shown = read.kept if read.is_zip else read.kept + read.repeats
    if len(shown) > 1:
        await tx.queue(ZipReviewJob(read.person, read.file))
    elif shown and (last := await tx.store.games.last_of(shown[0])):
        await tx.queue(FileReviewJob(read.person, last, whole_match=True))


def _member(data: bytes, number: int) -> Record | BadMatchFile | Match | None:
    """A match of the file, or the position that it holds in place of any. None after the last."""
    try:
        return next(read_matches(data, number), None)
    except PositionFile as file:
        return file.match


def _checked(game: Game, running: list[Table]) -> tuple[Transcript, Course]:
    check_fair(telling_positions(game), running)
    transcript = Transcript.of(game).replayed()
    return transcript, Course.of(transcript)


def _alike(new: list[str], known: list[tuple[int, str]]) -> list[int]:
    """The known matches with a game that opens as a new one does."""
    openings = set(map(opening_of, new))
    return sorted({match for match, start in known if opening_of(start) in openings})
