"""Matches with their seats, whether played at a table or read from a file."""

from bot.domain.play.seat import Seats
from bot.domain.play.table import Origin, Outcome, Venue
from bot.store.columns import SEAT
from bot.store.layout import fields_of
from bot.store.sql import Repository
from engine.match.terms import Terms

_TERMS, _VENUE = fields_of(Terms), fields_of(Venue)


class Matches(Repository):
    async def add(
        self, origin: Origin, seats: Seats, terms: Terms, venue: Venue | None = None, rated: bool = False
    ) -> int:
        running = origin is not Origin.FILE
        columns = _VENUE.write(venue) | _TERMS.write(terms)
        match_id = await self.sql.insert("matches", origin=origin, rated=rated, running=running, **columns)
        for side, seat in enumerate(seats):
            await self.sql.put("seats", match_id=match_id, side=side, running=running, **SEAT.write(seat))
        return match_id

    async def finish(self, match_id: int, outcome: Outcome) -> None:
        await self.sql.run(
            "UPDATE matches SET running = 0, winner = ?, ending = ?, walkover = ? WHERE id = ?",
            *(outcome.winner, outcome.ending, outcome.walkover, match_id),
        )
        await self.sql.run("UPDATE seats SET running = 0 WHERE match_id = ?", match_id)

    async def vacate(self, match_id: int, side: int) -> None:
        statement = (
            "UPDATE seats SET person_id = NULL, name = '', namesake = 1 WHERE match_id = ? AND side = ?"
        )
        await self.sql.run(statement, match_id, side)
        self.sql.cache.pop(("tables", match_id), None)
