"""The tutor, who looks at a move against the computer before it is made."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import deciding_at
from bot.actions.play.flow import act
from bot.domain.events import MoveHeld, MoveQuestioned, MoveTakenBack
from bot.domain.play.moves import Move, write_move
from bot.domain.play.seat import Seating
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Play


async def offer_move(tx: Transaction, table: Table, person: int, move: Move) -> None:
    """Makes it, unless the tutor is to look first. A second tap on Done does not get past."""
    if table.awaits_tutor:
        raise Refusal(Cause.TUTOR_IS_LOOKING)
    if move == table.held:
        raise Refusal(Cause.TUTOR_HAS_WARNED)
    if not (_is_for_tutor(table) and (await tx.store.people.get(person)).settings.has_tutor):
        return await act(tx, table, move)
    if isinstance(move, Play):
        table.match.after(move)  # Raises for an illegal one.
    await tx.store.tables.save(table := replace(table, held=move))
    return tx.emit(MoveHeld(table))


async def pass_judgement(tx: Transaction, table: Table, is_blunder: bool) -> None:
    assert table.held
    if not is_blunder:
        return await act(tx, table, table.held)
    table = replace(table, transcript=table.transcript.with_first_try(write_move(table.held)))
    await tx.store.tables.save(table)
    return tx.emit(MoveQuestioned(table))


async def play_anyway(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if (move := table.questioned) is None:
        raise Refusal(Cause.STALE)
    await act(tx, table, move)


async def think_again(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if table.questioned is None:
        raise Refusal(Cause.STALE)
    await tx.store.tables.save(table := replace(table, held=None))
    tx.emit(MoveTakenBack(table))


def _is_for_tutor(table: Table) -> bool:
    """It speaks once about a decision, and not after a hint."""
    is_fresh = (
        not table.transcript.has_first_try and len(table.transcript.lines) not in table.transcript.hinted
    )
    return table.seating is Seating.COMPUTER and is_fresh and table.offers_choice
