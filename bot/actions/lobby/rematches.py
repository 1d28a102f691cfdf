"""Playing again on the same terms."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.online import check_rematch, end_any_search
from bot.actions.play.access import seated_at
from bot.actions.play.flow import announce
from bot.actions.play.seating import check_room, open_table, seats_for
from bot.domain.events import RematchAsked, RematchDeclined
from bot.domain.play.table import Origin, Seating, Table
from bot.domain.refusals import Cause, Refusal


async def ask_for_rematch(tx: Transaction, person: int, table_id: int) -> int | None:
    """Returns the new table, or None while the opponent has yet to agree."""
    table = await _finished(tx, person, table_id)
    if table.origin in (Origin.TOURNAMENT, Origin.RECORDING):
        raise Refusal(Cause.GONE)
    side, opponent = table.side_of(person), table.opponent_of(person)
    if table.seating is Seating.FRIEND and (not opponent or (await tx.store.people.get(opponent)).is_leaving):
        raise Refusal(Cause.OPPONENT_IS_GONE)
    if opponent and table.origin is Origin.SEARCH:
        await check_rematch(tx, person, opponent)
    await check_room(tx, person, opponent)
    asked = replace(table, wants_rematch=table.wants_rematch | ({side} if opponent else {0, 1}))
    await tx.store.tables.save(asked)
    if len(asked.wants_rematch) == 2:
        for player in table.people if table.origin is Origin.SEARCH else ():
            await end_any_search(tx, player)
        seats = await seats_for(tx, *table.people) if opponent else table.seats
        origin = Origin.MENU if table.origin is Origin.POSITION else table.origin
        return await open_table(
            tx, origin, seats, table.terms, table.timer.control, table.venue, table.cup.numbers
        )
    if side not in table.wants_rematch:
        tx.emit(RematchAsked(asked, side))
    return None


async def decline_rematch(tx: Transaction, person: int, table_id: int) -> None:
    table = await _finished(tx, person, table_id)
    if table.wants_rematch == {1 - (side := table.side_of(person))}:
        await announce(tx, RematchDeclined(replace(table, wants_rematch=frozenset()), side))


async def _finished(tx: Transaction, person: int, table_id: int) -> Table:
    table = await seated_at(tx, person, table_id)
    if table.is_running or len(table.wants_rematch) == 2:
        raise Refusal(Cause.ALREADY_STARTED)
    return table
