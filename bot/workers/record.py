"""The slow side of a recording: corrections, typed lines, and its way into the library."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.actions.core import Transaction
from bot.actions.record import keep_revision, own_recording
from bot.actions.review import uploads
from bot.domain.jobs import FileReviewJob, FilingJob, RevisionJob
from bot.domain.person import Person
from bot.domain.play.recording import Naming
from bot.domain.play.table import Table
from bot.domain.record.entering import recording_of
from bot.domain.record.events import RecordingFiled
from bot.domain.record.lines import BadLine, with_lines
from bot.domain.record.revising import Revision, resumed, revised
from bot.domain.record.wording import Typist
from bot.domain.refusals import Cause, Refusal
from bot.views.names import Names, names_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.workers.jobs import JobContext
from bot.workers.pool import Lane
from bot.workers.review.files import prepared
from bot.workers.sweeper import until_done
from engine.match.actions import Arrange, Roll
from engine.match.match import Phase
from engine.match.record import Fault, FaultKind, Game, Record


async def revise(context: JobContext, job: RevisionJob) -> None:
    """If the table changes meanwhile, the job stays and is done again."""
    before, person = await _table_and_person(context, job)
    if job.version != before.version and not job.text:
        raise Refusal(Cause.STALE)
    table, refused = await context.pool.run(Lane.REQUEST, _revised, before, job, person)
    async with context.core.transaction() as tx:
        if await tx.store.tables.find(job.table) == before and await tx.store.jobs.finish(context.id):
            await keep_revision(tx, before, table, job, refused)


async def file(context: JobContext, job: FilingJob) -> None:
    """As an upload. Of one that was made of it before, the unchanged games stay, with their reviews."""
    table, person = await _table_and_person(context, job)
    if (recording := recording_of(table)).ahead:
        raise Refusal(Cause.STILL_CORRECTING)
    names = names_of(table.seats, Words(person.language))
    record = await context.pool.run(Lane.LONG_REQUEST, _record_of, table, names)
    async with context.limit(("reader", job.person)):
        old = await context.archive.uploads.find(recording.upload or 0)
        match = await prepared(context, job.person, record, but=recording.upload)
        stored = [game.transcript for game in await context.archive.games.of_match(old.id)] if old else []
        same = next((at for at, game in enumerate(stored) if [game] != match.games[at : at + 1]), len(stored))
        if old and same < len(stored):
            await until_done(context.core, partial(uploads.shorten, upload=old, games=same))

        async def keep(tx: Transaction) -> None:
            now, recording = await own_recording(tx, job.person, job.table)
            if old:
                match_id = await uploads.lengthen(tx, old, match, same)
            else:
                match_id = await uploads.keep_match(tx, job.person, context.id, match)
            if recording.naming is Naming.DONE:
                await uploads.claim(tx, job.person, match_id, recording.side)
            await tx.store.tables.save(now := replace(now, recording=replace(recording, upload=match_id)))
            last = await tx.store.games.last_of(match_id)
            assert last
            await tx.queue(FileReviewJob(job.person, last, whole_match=True, announce=job.is_announced))
            tx.emit(RecordingFiled(now, job, last, len(record.faults) > (old.fault_count if old else 0)))

        await context.finish(keep)


async def _table_and_person(context: JobContext, job: RevisionJob | FilingJob) -> tuple[Table, Person]:
    async with context.core.database.reading() as store:
        if table := await store.tables.find(job.table):
            return table, await store.people.get(job.person)
    raise Refusal(Cause.GONE)


def _revised(table: Table, job: RevisionJob, person: Person) -> tuple[Table, BadLine | None]:
    if not job.text:
        return revised(table, Revision(job.revision), job.game, job.move), None
    view = Viewpoint(person, table.terms.variant, 0, 0)
    typist = Typist(names_of(table.seats, view.words), recording_of(table).side, view.ascending)
    typed, refused = with_lines(table, job.text, typist)
    is_settled = not refused and typed.version > table.version and typed.match.phase is not Phase.PLAY
    return resumed(typed) if is_settled else typed, refused


def _record_of(table: Table, names: Names) -> Record:
    games = tuple(each.game for each in (*recording_of(table).earlier, table.transcript) if each.lines)
    if not games:
        raise Refusal(Cause.NOTHING_RECORDED)
    faults = (fault for number, game in enumerate(games, 1) for fault in _faults(game, number))
    return Record(names, games, faults=tuple(faults))


def _faults(game: Game, number: int) -> Iterator[Fault]:
    rolls = 0
    for match, action in game.moments():
        rolls += isinstance(action, Roll)
        if isinstance(action, Arrange):
            is_skipped = action.theirs == match.position.mine
            kind = FaultKind.SKIPPED_PLAY if is_skipped else FaultKind.ILLEGAL_PLAY
            yield Fault(kind, number, rolls, match.mover)
