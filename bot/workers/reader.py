"""Reading the matches that people send."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from weakref import WeakValueDictionary

from bot.actions.clubs.watching import tables_in_view
from bot.actions.core import Core
from bot.actions.position.asking import ask_about
from bot.actions.review.uploads import ReadMatch, keep_match
from bot.domain import limits
from bot.domain.events import FileRead
from bot.domain.jobs import FileJob, FileReviewJob, PasteJob, ZipReviewJob
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.copies import Copy, Course, copies_in, holder_of, opening_of
from bot.domain.review.fair_play import check_fair, telling_positions
from bot.workers.threads import LATER, Thread
from engine.match.record import Record
from engine.notation.files.position import PositionFile
from engine.notation.files.reader import read_matches
from engine.notation.mat import refusal
from engine.notation.mat.paste import read_paste
from engine.notation.mat.refusal import BadMatchFile

AT_ONCE = 4
"""Files in memory. The others wait to be fetched."""
QUIET = 3
"""Seconds to wait for the next piece of a pasted match."""


class Reader:
    def __init__(self, core: Core, download: Callable[[str], Awaitable[bytes]]) -> None:
        self._core, self._download = core, download
        self._thread, self._room = Thread("reader", LATER), asyncio.Semaphore(AT_ONCE)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By person, so that a file and a paste find each other's games."""

    async def read(self, job_id: int, job: FileJob) -> None:
        try:
            async with self._locks.setdefault(job.person, asyncio.Lock()), self._room:
                await self._keep_all(job_id, job.person, read_matches(await self._download(job.file)))
        except PositionFile as file:
            async with self._core.transaction() as tx:
                if await tx.store.jobs.finish(job_id):
                    await ask_about(tx, job.person, file.match)

    async def read_pasted(self, job_id: int, job: PasteJob) -> None:
        """A further piece replaces the job."""
        if job.may_go_on:
            await asyncio.sleep(QUIET)
        if not await self._core.database.archive().jobs.is_waiting(job_id):
            return
        if len(job.pieces) > limits.PASTED_MESSAGES:
            raise BadMatchFile(refusal.FileCause.PASTE_CUT)
        async with self._locks.setdefault(job.person, asyncio.Lock()):
            await self._keep_all(job_id, job.person, map(read_paste, [job.pieces]))

    async def _keep_all(self, job_id: int, person: int, records: Iterator[Record | BadMatchFile]) -> None:
        """Each match is stored as soon as it is read. In a zip, a bad one does not stop the rest."""
        kept: list[int] = []
        repeats: list[int] = []
        refused: list[tuple[str, BadMatchFile | Refusal]] = []
        is_zip = False
        async for some in self._thread.in_slices(records):
            for record in some:
                is_zip = record.member is not None
                try:
                    match_id, is_new = await self._keep(job_id, person, record)
                except (BadMatchFile, Refusal) as error:
                    if record.member is None or not await self._core.database.archive().jobs.is_waiting(
                        job_id
                    ):
                        raise
                    refused.append((record.member, error))
                else:
                    (kept if is_new and match_id not in kept else repeats).append(match_id)
        await self._finish(FileRead(person, job_id, is_zip, (*kept,), (*repeats,), (*refused,)))

    async def _keep(self, job_id: int, person: int, record: Record | BadMatchFile) -> tuple[int, bool]:
        """Returns the match, and whether it came with this file, be it before a restart."""
        if isinstance(record, BadMatchFile):
            raise record
        if len(record.games) > limits.GAMES_IN_A_FILE:
            raise Refusal(Cause.TOO_MANY_GAMES, most=limits.GAMES_IN_A_FILE)
        archive = self._core.database.archive()
        checking = _checked(record, await tables_in_view(archive, person))
        games = [game async for some in self._thread.in_slices(checking) for game in some]
        match = ReadMatch(record, [game for game, _ in games], await self._copies(person, games))
        if known := holder_of(match.copies, len(games)):
            upload = await archive.uploads.find(known)
            return known, upload is not None and upload.file == job_id
        async with self._core.transaction() as tx:
            if not await tx.store.jobs.is_waiting(job_id):
                raise Refusal(Cause.BEING_FORGOTTEN)
            return await keep_match(tx, person, job_id, match), True

    async def _copies(self, person: int, games: list[tuple[Transcript, Course]]) -> list[Copy]:
        archive, copies = self._core.database.archive(), []
        openings, known = (
            {opening_of("\n".join(game.lines)) for game, _ in games},
            await archive.library.openings(person),
        )
        alike = await self._thread.run(
            lambda: {match for match, start in known if opening_of(start) in openings}
        )
        for match_id in sorted(alike):
            replaying = (
                (game, Course.of(game.transcript)) for game in await archive.games.of_match(match_id)
            )
            match = [game async for some in self._thread.in_slices(replaying) for game in some]
            copies += copies_in(match, [course for _, course in games])
        return copies

    async def _finish(self, read: FileRead) -> None:
        """One match gets its review in the chat, even a repeat. Several get theirs in the library."""
        async with self._core.transaction() as tx:
            if not await tx.store.jobs.finish(read.file):
                return
            tx.emit(read)
            shown = read.kept if read.is_zip else read.kept + read.repeats
            if len(shown) > 1:
                await tx.queue(ZipReviewJob(read.person, read.file))
            elif shown and (last := await tx.store.games.last_of(shown[0])):
                await tx.queue(FileReviewJob(read.person, last, whole_match=True))


def _checked(record: Record, running: list[Table]) -> Iterator[tuple[Transcript, Course]]:
    for game in record.games:
        check_fair(telling_positions(game), running)
        transcript = Transcript.of(game).replayed()
        yield transcript, Course.of(transcript)
