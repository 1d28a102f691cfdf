"""Finding a table for somebody who means to act at it."""

from bot.actions.core import Transaction
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove


async def seated_at(tx: Transaction, person: int, table_id: int) -> Table:
    table = await tx.store.tables.find(table_id)
    if table is None:
        raise Refusal(Cause.GONE)
    if person not in table.people:
        raise Refusal(Cause.NOT_YOURS)
    return table


async def playing_at(tx: Transaction, person: int, table_id: int, side: int | None = None) -> Table:
    """A running table, where `side` is the person's if it is given."""
    table = await seated_at(tx, person, table_id)
    if not table.is_running:
        raise Refusal(Cause.GAME_OVER)
    if side is not None and (side not in (0, 1) or table.seats[side].person != person):
        raise Refusal(Cause.NOT_YOURS)
    return table


async def deciding_at(tx: Transaction, person: int, table_id: int, version: int) -> Table:
    """A table that is as they saw it, and waits for their move."""
    table = await playing_at(tx, person, table_id)
    if version != table.version or not table.is_in_game:
        raise Refusal(Cause.STALE)
    if table.decider != person:
        raise IllegalMove(Rule.NOT_YOUR_TURN)
    return table
