"""Matches with their seats, and the present game of each that is played here."""

import asyncio
from collections.abc import Iterator

from bot.domain.play.moves import read_move, write_move
from bot.domain.play.recording import Recording
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Origin, Outcome, Seats, Table, Venue
from bot.domain.play.timer import Timer
from bot.store.columns import PLAYED_GAME, SEAT, SEAT_COLUMNS, SEATS, seats_joined
from bot.store.layout import Columns, Layout, column, fields_of, json_column, pair
from bot.store.sql import Repository
from engine.dice import Cup, Run
from engine.match.terms import Terms
from engine.review.verdicts import Reason
from engine.rules.turn import Steps

_TERMS, _VENUE = fields_of(Terms), fields_of(Venue)


def _in_groups(text: str, size: int) -> Iterator[tuple[int, ...]]:
    return zip(*[map(int, text.split())] * size, strict=True)


def _offers(name: str) -> Layout[frozenset[Offer]]:
    return column(
        name,
        lambda text: frozenset(Offer(*numbers) for numbers in _in_groups(text, 2)),
        lambda offers: " ".join(f"{offer.side} {offer.margin}" for offer in offers),
    )


_RUNS = column(
    "runs",
    lambda text: tuple(Run(first, secret, (a, b)) for first, secret, a, b in _in_groups(text, 4)),
    lambda runs: " ".join(f"{run.first} {run.secret} {run.numbers[0]} {run.numbers[1]}" for run in runs),
)
_OUTCOME = fields_of(Outcome)
_TABLE = fields_of(
    Table,
    seats=SEATS,
    transcript=PLAYED_GAME,
    cup=fields_of(Cup, in_use="secret_in_use", runs=_RUNS, is_restarted="restarted", chain=None),
    timer=fields_of(Timer, control="clock", banks=pair("bank_0", "bank_1"), has_paused="paused"),
    origin=Layout(lambda row: Origin(row["origin"])),
    venue=Layout(lambda row: row["club"] and Venue(row["club"], row["topic"])),
    is_rated=Layout(lambda row: bool(row["rated"])),
    offers=_offers("offers"),
    offered=_offers("offered"),
    hint=column("hint", read_move, write_move),
    held=column("held", read_move, write_move),
    reason=json_column("reason", Reason),
    recording=json_column("recording", Recording),
    likely=json_column("likely", tuple[Steps, ...]),
    has_waived_cube="waived_cube",
    outcome=Layout(lambda row: None if row["running"] else _OUTCOME.read(row)),
)
_ONE = (
    f"SELECT tables.*, matches.*, {SEAT_COLUMNS} FROM tables JOIN matches USING (id) {seats_joined('id')}"
    " WHERE id = ?"
)
_RUNNING = "SELECT DISTINCT match_id FROM seats WHERE person_id = ? AND running = 1 ORDER BY match_id DESC"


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

    async def next_serial(self, person: int) -> int:
        statement = "SELECT max(serial) FROM seats WHERE person_id = ? AND serial IS NOT NULL"
        return (await self.sql.number(statement, person) or 0) + 1

    async def finish(self, match_id: int, outcome: Outcome) -> None:
        await self.sql.run(
            "UPDATE matches SET running = 0, winner = ?, ending = ?, walkover = ? WHERE id = ?",
            *(outcome.winner, outcome.ending, outcome.walkover, match_id),
        )
        await self.sql.run("UPDATE seats SET running = 0 WHERE match_id = ?", match_id)

    async def reopen(self, match_id: int) -> None:
        await self.sql.run(
            "UPDATE matches SET running = 1, winner = NULL, ending = NULL WHERE id = ?", match_id
        )
        await self.sql.run("UPDATE seats SET running = 1 WHERE match_id = ?", match_id)

    async def rename(self, match_id: int, names: tuple[str, str]) -> None:
        await self.sql.run("UPDATE seats SET name = iif(side, ?2, ?1) WHERE match_id = ?3", *names, match_id)

    async def remove(self, match_id: int) -> None:
        """One that has no stored games."""
        await self.sql.run("DELETE FROM matches WHERE id = ?", match_id)
        self.sql.cache.pop(("tables", match_id), None)

    async def vacate(self, match_id: int, side: int) -> None:
        statement = (
            "UPDATE seats SET person_id = NULL, name = '', namesake = 1, serial = NULL"
            " WHERE match_id = ? AND side = ?"
        )
        await self.sql.run(statement, match_id, side)
        self.sql.cache.pop(("tables", match_id), None)


class Tables(Repository):
    async def find(self, table_id: int) -> Table | None:
        return await self.sql.cached(("tables", table_id), lambda: self._load(table_id))

    async def save(self, table: Table) -> None:
        """Its seats and its outcome are the match's, and are stored with that."""
        alarm = table.next_alarm
        columns: Columns = {"alarm": alarm and alarm[0], "awaits_computer": table.awaits_computer}
        if stored := self.sql.cache.get(("tables", table.id)):
            columns |= _TABLE.changes(stored, table)
            statement = f"UPDATE tables SET {' = ?, '.join(columns)} = ? WHERE id = ?"
            await self.sql.run(statement, *columns.values(), table.id)
        else:
            await self.sql.put("tables", **columns, **_TABLE.write(table))
        self.sql.cache["tables", table.id] = table

    async def running(self, person: int) -> list[Table]:
        """The newest first."""
        found = [await self.find(table_id) for table_id in await self.sql.column(_RUNNING, person)]
        return [table for table in found if table]

    async def recordings(self, person: int, skip: int, count: int) -> list[Table]:
        """A long read. The newest first."""
        ids = await self.sql.column(
            "SELECT id FROM seats JOIN matches ON id = match_id"
            " WHERE person_id = ? AND side = 0 AND origin = 'recording' ORDER BY id DESC LIMIT ? OFFSET ?",
            *(person, count, skip),
        )
        return [table for table_id in ids if (table := await self.find(table_id))]

    async def count_running(self, person: int) -> int:
        return len(await self.sql.column(_RUNNING, person))

    async def for_computer(self) -> list[int]:
        return await self.sql.column("SELECT id FROM tables WHERE awaits_computer")

    async def alarmed(self, now: float) -> int | None:
        statement = "SELECT id FROM tables WHERE alarm <= ? ORDER BY alarm LIMIT 1"
        return await self.sql.number(statement, now)

    async def put_off_alarm(self, table_id: int, until: float) -> None:
        await self.sql.run("UPDATE tables SET alarm = ? WHERE id = ? AND alarm IS NOT NULL", until, table_id)

    async def _load(self, table_id: int) -> Table | None:
        if table := await self.sql.first(_TABLE, _ONE, table_id):
            for _ in table.transcript.replaying():
                await asyncio.sleep(0)
        return table
