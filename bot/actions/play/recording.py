"""How a table that records moves on. Its games are not stored as they end, since any may yet be corrected."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain.events import TableMoved
from bot.domain.jobs import FilingJob, RevisionJob
from bot.domain.play.table import Outcome, Table
from bot.domain.record.entering import entered, recording_of
from bot.domain.record.revising import Revision
from engine.match.actions import Action
from engine.match.match import Phase


async def note_down(tx: Transaction, table: Table, action: Action) -> None:
    """After a correction, the table is shown only once the moves that waited have been made again."""
    table = await keep_recording(tx, entered(table, action))
    if recording_of(table).waiting and table.match.phase is not Phase.PLAY:
        await tx.queue(RevisionJob(table.people[0], table.id, table.version, Revision.RESUME))
    else:
        tx.emit(TableMoved(table))


async def keep_recording(tx: Transaction, table: Table) -> Table:
    """It closes and goes into the library when its match is over, and opens again for a correction."""
    recording, outcome = recording_of(table), None
    if table.match.phase is Phase.MATCH_OVER and not recording.ahead:
        outcome = Outcome(table.match.results[-1].winner, table.match.results[-1].ending)
        await tx.store.matches.finish(table.id, outcome)
        await tx.queue(FilingJob(table.people[0], table.id))
    elif table.outcome:
        await tx.store.matches.reopen(table.id)
    await tx.store.tables.save(table := replace(table, outcome=outcome))
    return table
