"""Recording a match, and entering the rolls of real dice."""

import re
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import check_own_dice_fair, deciding_at, seated_at, tables_in_view
from bot.actions.play.flow import act, announce
from bot.actions.play.recording import keep_recording
from bot.actions.play.seating import check_room, computer_for, open_table, remember_setup
from bot.actions.review import uploads
from bot.domain import limits
from bot.domain.events import TableMoved
from bot.domain.jobs import FilingJob, RevisionJob
from bot.domain.person import Person, Setup, tidy_name
from bot.domain.play.recording import Naming, Recording
from bot.domain.play.table import Origin, Outcome, Seat, Table
from bot.domain.record.entering import UNTHROWN, recording_of, roll_for
from bot.domain.record.events import LinesEntered
from bot.domain.record.lines import BadLine
from bot.domain.record.revising import Revision
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.words.typed import ENTRY_WORDS
from engine.match.actions import Forfeit, Resign
from engine.match.terms import Terms
from engine.notation.spelling import plain
from engine.rules.turn import Dice, Steps

_BETWEEN_NAMES = (r"\n", r"[,;]", rf"(?i)\s(?:[-–—]|{ENTRY_WORDS['versus']})\s", r"\s", "[-–—/]")
"""The first of these that cuts a text in two counts."""


async def start_recording(tx: Transaction, person: int, terms: Terms) -> int:
    await check_room(tx, person)
    return await open_table(tx, Origin.RECORDING, (Seat(person), Seat(person)), terms, waits_for_roll=True)


async def play_with_own_dice(tx: Transaction, person: Person, setup: Setup) -> int:
    await check_room(tx, person.id)
    await remember_setup(tx, person.id, setup)
    seats = Seat(person.id, person.name), await computer_for(tx, person.id, setup.level, setup.variant)
    return await open_table(tx, Origin.OWN_DICE, seats, setup.terms)


async def own_recording(tx: Transaction, person: int, table_id: int) -> tuple[Table, Recording]:
    table = await seated_at(tx, person, table_id)
    return table, recording_of(table)


def read_names(text: str) -> tuple[str, str]:
    for between in _BETWEEN_NAMES:
        names = [tidy_name(part) for part in re.split(between, text[: limits.TYPED_LINES]) if part.strip()]
        if len(names) == 2 and all(names):
            return names[0], names[1]
    raise Refusal(Cause.TWO_NAMES)


async def name_players(tx: Transaction, person: int, table_id: int, names: tuple[str, str]) -> None:
    """They are not asked which they are if just one of the names is "me", or is known as theirs."""
    table, recording = await own_recording(tx, person, table_id)
    known = [side for side in (0, 1) if ENTRY_WORDS.means("me", plain(names[side]))]
    if len(known) == 1:
        own = (await tx.store.people.get(person)).name
        names = (names[0], own) if known[0] else (own, names[1])
    elif recording.naming is Naming.NAMES:
        known = [side for side in (0, 1) if await tx.store.uploads.is_alias(person, names[side])]
    await tx.store.matches.rename(table.id, names)
    first, second = (replace(seat, name=name) for seat, name in zip(table.seats, names, strict=True))
    table = replace(table, seats=(first, second), recording=replace(recording, naming=Naming.SIDE))
    await announce(tx, TableMoved(table))
    if len(known) == 1:
        await choose_side(tx, person, table_id, known[0])


async def choose_side(tx: Transaction, person: int, table_id: int, side: int | None) -> None:
    table, recording = await own_recording(tx, person, table_id)
    recording = replace(recording, naming=Naming.DONE, side=side)
    await announce(tx, TableMoved(replace(table, recording=recording)))
    if recording.upload and not recording.ahead:
        await tx.queue(FilingJob(person, table.id, is_announced=False))


async def enter_roll(tx: Transaction, person: int, table_id: int, version: int, dice: Dice | None) -> None:
    """None is for a player who is closed out, and did not throw."""
    table = await deciding_at(tx, person, table_id, version)
    if not table.takes_rolls or not (dice or table.match.position.is_closed_out):
        raise Refusal(Cause.GONE)
    await check_own_dice_fair(tx, table)
    await act(tx, table, roll_for(table.match, dice or UNTHROWN))


async def suggest(tx: Transaction, table: Table, plays: tuple[Steps, ...]) -> None:
    """None of them for a position of a game that the person is playing against somebody, or watching."""
    try:
        check_fair([table.match.position], await tables_in_view(tx.store, table.people[0]))
    except Refusal:
        plays = ()
    await announce(tx, TableMoved(replace(table, likely=plays)))


async def enter_ending(
    tx: Transaction, person: int, table_id: int, version: int, ending: Resign | Forfeit
) -> None:
    table = await deciding_at(tx, person, table_id, version)
    recording_of(table)
    await act(tx, table, ending)


async def enter_lines(tx: Transaction, person: int, table_id: int, text: str) -> None:
    """They follow whatever stands on the table when their turn comes, so messages can be sent in a row."""
    table, _ = await own_recording(tx, person, table_id)
    if len(text) > limits.TYPED_LINES:
        raise Refusal(Cause.UNREADABLE_LINE)
    place = max((job.place + 1 for job in await _lines_waiting(tx, table)), default=0)
    await _order(tx, table, RevisionJob(person, table.id, table.version, text=text, place=place))


async def revise(
    tx: Transaction, person: int, table_id: int, version: int, revision: Revision, game: int, move: int
) -> None:
    table = await seated_at(tx, person, table_id)
    if not (table.recording or (table.takes_rolls and table.is_in_game and revision is Revision.UNDO)):
        raise Refusal(Cause.GONE)
    if version != table.version:
        raise Refusal(Cause.STALE)
    await _order(tx, table, RevisionJob(person, table.id, version, revision, game, move))


async def keep_revision(
    tx: Transaction, before: Table, table: Table, job: RevisionJob, refused: BadLine | None
) -> None:
    """The version rises even if actions were taken back, so that no tap on an older board counts."""
    table = replace(table, earlier_actions=max(before.version + 1 - len(table.transcript.lines), 0))
    if refused:
        refused = replace(refused, later=refused.later + await _withdraw_lines(tx, table))
    if refused and (table.transcript, table.game) == (before.transcript, before.game):
        table = before
    elif table.recording:
        table = await keep_recording(tx, table)
    await announce(tx, LinesEntered(table, refused) if job.text else TableMoved(table))


async def file_recording(tx: Transaction, job: FilingJob) -> None:
    """As far as it goes."""
    table, recording = await own_recording(tx, job.person, job.table)
    if recording.ahead:
        raise Refusal(Cause.STILL_CORRECTING)
    if not (recording.earlier or table.transcript.lines):
        raise Refusal(Cause.NOTHING_RECORDED)
    if await tx.store.jobs.count(job.person, FilingJob) >= limits.WAITING_FILES:
        raise Refusal(Cause.TOO_MUCH_WORK)
    await tx.queue(job)


async def put_away(tx: Transaction, person: int, table_id: int) -> None:
    """It no longer stands among their running games, until they go on with it."""
    table, _ = await own_recording(tx, person, table_id)
    await file_recording(tx, FilingJob(person, table_id))
    if table.is_running:
        await tx.store.matches.finish(table_id, Outcome())
        await announce(tx, TableMoved(replace(table, outcome=Outcome())))


async def delete_recording(tx: Transaction, person: int, table_id: int) -> None:
    """With the match that was made of it."""
    table, recording = await own_recording(tx, person, table_id)
    if recording.upload and await tx.store.uploads.find(recording.upload):
        await uploads.delete(tx, person, recording.upload)
    await tx.store.matches.remove(table_id)
    tx.emit(TableMoved(replace(table, outcome=Outcome())))


async def _lines_waiting(tx: Transaction, table: Table) -> list[RevisionJob]:
    jobs = await tx.store.jobs.waiting(table.people[0], RevisionJob)
    return [job for job in jobs if job.table == table.id and job.text]


async def _withdraw_lines(tx: Transaction, table: Table) -> int:
    """Returns how many. After a gap they might well fit, as the other player's moves."""
    for job in (jobs := await _lines_waiting(tx, table)):
        await tx.store.jobs.withdraw(job)
    return sum(bool(line.strip()) for job in jobs for line in job.text.splitlines())


async def _order(tx: Transaction, table: Table, job: RevisionJob) -> None:
    if not table.is_running:
        await check_room(tx, job.person)
    if await tx.store.jobs.count(job.person, RevisionJob) >= limits.WAITING_REVISIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    await tx.queue(job)
