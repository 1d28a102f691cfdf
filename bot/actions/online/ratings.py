"""Applying a rated match's result."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain.events import Event, MatchFinished
from bot.domain.online.rating import Rating
from bot.domain.play.seat import Seat
from bot.domain.play.table import Table


async def rate_match(tx: Transaction, event: Event) -> None:
    """A subscriber. A match that was called off changes nothing."""
    match event:
        case MatchFinished(table) if table.is_rated and table.outcome:
            if table.outcome.winner is not None and not await tx.store.ratings.is_applied(table.id):
                await _apply(tx, table, table.outcome.winner)


async def _apply(tx: Transaction, table: Table, winner: int) -> None:
    before = [await _rating_of(tx, table, seat) for seat in table.seats]

    async def rated(side: int) -> Seat:
        seat = table.seats[side]
        if seat.person is None:
            return replace(seat, rating=None)
        after = before[side].after(before[1 - side], max(table.terms.length, 1), side == winner)
        await tx.store.ratings.save(seat.person, table.terms.variant, after)
        return replace(seat, rating=after.points, rating_change=after.points - before[side].points)

    seats = await rated(0), await rated(1)
    await tx.store.ratings.note_result(table.id, seats)
    await tx.store.tables.save(replace(table, seats=seats))


async def _rating_of(tx: Transaction, table: Table, seat: Seat) -> Rating:
    """Who leaves by being forgotten counts as they sat down, so that the opponent still gains."""
    if seat.person:
        return await tx.store.ratings.get(seat.person, table.terms.variant)
    return Rating(seat.rating) if seat.rating else Rating()
