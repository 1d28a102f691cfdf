"""Finding a table for somebody who means to act at it."""

from bot.actions.core import Transaction
from bot.domain.play.table import Origin, Table
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.store.database import Store
from engine.rules.position import Position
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


async def tables_in_view(store: Store, person: int) -> list[Table]:
    """The running ones at which they sit, and the one that they watch."""
    watched = await store.tables.find(await store.watchers.watched_by(person) or 0)
    return [*await store.tables.running(person), *([watched] if watched and watched.is_running else [])]


async def check_own_dice_fair(tx: Transaction, table: Table, *reached: Position) -> None:
    """With their own dice a person could lead the computer through a running game, and copy its moves.

    The starting position is free, or a friend who is slow to begin would keep them from playing at all.
    """
    if table.origin is Origin.OWN_DICE:
        positions = {table.match.position, *reached} - {Position.start(table.terms.variant)}
        check_fair(positions, await tables_in_view(tx.store, table.people[0]))
