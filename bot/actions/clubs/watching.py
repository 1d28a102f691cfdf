"""Watching a club's table."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from bot.store.database import Store


async def watch(tx: Transaction, person: int, club: int, table_id: int) -> Table:
    """Instead of any other. The front end knows the person to be in this club. A player is no watcher."""
    table = await tx.store.tables.find(table_id)
    if table is None or table.venue is None or table.venue.club != club:
        raise Refusal(Cause.GONE)
    if not table.is_running:
        raise Refusal(Cause.WATCHED_MATCH_OVER)
    if person not in table.people:
        if len({*await tx.store.watchers.of(table_id), person}) > limits.WATCHERS:
            raise Refusal(Cause.TOO_MANY_WATCHERS, most=limits.WATCHERS)
        await tx.store.watchers.add(person, table_id, tx.now)
    return table


async def stop_watching(tx: Transaction, person: int, table_id: int) -> None:
    await tx.store.watchers.remove(person, table_id)


async def watched_table(store: Store, person: int) -> Table | None:
    """The one table that they may see without a seat at it. It may have ended."""
    table_id = await store.watchers.watched_by(person)
    return await store.tables.find(table_id) if table_id else None


async def table_in_sight(store: Store, person: int, table_id: int) -> Table:
    """One at which they sit, or the one that they watch."""
    if (table := await store.tables.find(table_id)) is None:
        raise Refusal(Cause.GONE)
    if person not in table.people and await store.watchers.watched_by(person) != table_id:
        raise Refusal(Cause.NOT_YOURS)
    return table
