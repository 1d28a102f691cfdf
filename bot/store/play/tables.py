"""Tables: the present game of each match that is played here."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import astuple
from itertools import starmap
from typing import Any

from bot.domain.play.resignation import Offer
from bot.domain.play.table import Origin, Outcome, Table, Venue
from bot.domain.play.timer import Timer
from bot.store.columns import PLAYED_GAME, SEAT_COLUMNS, SEATS, move_column, seats_joined
from bot.store.layout import Layout, column, fields_of, pair
from bot.store.sql import Repository
from engine.dice import Cup, Run


def _groups(
    name: str, size: int, whole: Callable[[Iterable[Any]], Any], read: Any, write: Any
) -> Layout[Any]:
    """Items of `size` numbers each, all separated by spaces."""
    return column(
        name,
        lambda text: whole(starmap(read, zip(*[map(int, text.split())] * size, strict=True))),
        lambda items: " ".join(str(number) for item in items for number in write(item)),
    )


_RUNS = _groups(
    "runs",
    4,
    tuple,
    lambda first, secret, *numbers: Run(first, secret, numbers),
    lambda run: (run.first, run.secret, *run.numbers),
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
    offers=_groups("offers", 2, frozenset, Offer, astuple),
    offered=_groups("offered", 2, frozenset, Offer, astuple),
    hint=move_column("hint"),
    held=move_column("held"),
    outcome=Layout(lambda row: None if row["running"] else _OUTCOME.read(row)),
)
_ONE = (
    f"SELECT tables.*, matches.*, {SEAT_COLUMNS} FROM tables JOIN matches USING (id) {seats_joined('id')}"
    " WHERE id = ?"
)
_RUNNING = "SELECT DISTINCT match_id FROM seats WHERE person_id = ? AND running = 1 ORDER BY match_id DESC"


class Tables(Repository):
    async def find(self, table_id: int) -> Table | None:
        return await self.sql.cached(("tables", table_id), lambda: self._load(table_id))

    async def save(self, table: Table) -> None:
        """Its seats and its outcome are the match's, and are stored with that."""
        alarm, columns = table.next_alarm, _TABLE.write(table)
        await self.sql.put(
            "tables", **columns, alarm=alarm and alarm[0], awaits_computer=table.awaits_computer
        )
        self.sql.cache["tables", table.id] = table

    async def running(self, person: int) -> list[Table]:
        """The newest first."""
        found = [await self.find(table_id) for table_id in await self.sql.column(_RUNNING, person)]
        return [table for table in found if table]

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
