"""Tables: the present game of each match that is played here."""

from collections.abc import Iterable, Iterator
from sqlite3 import Row

from bot.domain.play.moves import read_move, write_move
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Origin, Outcome, Table
from bot.domain.play.timer import Alarm, TimeControl, Timer
from bot.store.columns import (
    SEAT_COLUMNS,
    numbers,
    pair,
    played_columns,
    read_played,
    read_seats,
    read_venue,
    seats_joined,
    spaced,
)
from bot.store.sql import Repository
from engine.dice import Cup, Run
from engine.match.actions import Ending

_ONE = (
    f"SELECT tables.*, matches.*, {SEAT_COLUMNS} FROM tables JOIN matches USING (id) {seats_joined('id')}"
    " WHERE id = ?"
)
_RUNNING = "SELECT DISTINCT match_id FROM seats WHERE person_id = ? AND running = 1 ORDER BY match_id DESC"


class Tables(Repository):
    async def find(self, table_id: int) -> Table | None:
        table: Table | None = self.sql.cache.get(("tables", table_id))
        if not table and (row := await self.sql.row(_ONE, table_id)):
            table = self.sql.cache["tables", table_id] = _read(row)
        return table

    async def save(self, table: Table) -> None:
        """Its seats and its outcome are the match's, and are stored with that."""
        cup, timer, alarm = table.cup, table.timer, table.next_alarm
        await self.sql.put(
            "tables",
            id=table.id,
            game=table.game,
            earlier_actions=table.earlier_actions,
            **played_columns(table.transcript),
            hint=table.hint and write_move(table.hint),
            held=table.held and write_move(table.held),
            offers=_written(table.offers),
            offered=_written(table.offered),
            wants_rematch=spaced(table.wants_rematch),
            seeds=spaced(cup.seeds),
            numbers=spaced(cup.numbers),
            secret_in_use=cup.in_use,
            thrown=cup.thrown,
            runs=spaced(number for run in cup.runs for number in (run.first, run.secret, *run.numbers)),
            own_numbers=spaced(cup.own_numbers),
            restarted=cup.is_restarted,
            clock=timer.control,
            bank_0=timer.banks[0],
            bank_1=timer.banks[1],
            since=timer.since,
            running_from=timer.running_from,
            used=timer.used,
            paused=timer.has_paused,
            rung=spaced(timer.rung),
            alarm=alarm and alarm[0],
            awaits_computer=table.awaits_computer,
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
        due: int | None = await self.sql.value(statement, now)
        return due

    async def put_off_alarm(self, table_id: int, until: float) -> None:
        await self.sql.run("UPDATE tables SET alarm = ? WHERE id = ? AND alarm IS NOT NULL", until, table_id)


def _read(row: Row) -> Table:
    runs = tuple(Run(first, secret, (a, b)) for first, secret, a, b in _in_groups(row["runs"], 4))
    ending = row["ending"] and Ending(row["ending"])
    return Table(
        row["id"],
        read_seats(row),
        read_played(row),
        Cup(
            tuple(row["seeds"].split()),
            pair(row["numbers"]),
            row["secret_in_use"],
            row["thrown"],
            runs,
            frozenset(numbers(row["own_numbers"])),
            bool(row["restarted"]),
        ),
        Timer(
            TimeControl(row["clock"]),
            banks=(row["bank_0"], row["bank_1"]),
            since=row["since"],
            running_from=row["running_from"],
            used=row["used"],
            has_paused=bool(row["paused"]),
            rung=frozenset(map(Alarm, row["rung"].split())),
        ),
        origin=Origin(row["origin"]),
        venue=read_venue(row),
        is_rated=bool(row["rated"]),
        game=row["game"],
        earlier_actions=row["earlier_actions"],
        offers=_offers(row["offers"]),
        offered=_offers(row["offered"]),
        hint=row["hint"] and read_move(row["hint"]),
        held=row["held"] and read_move(row["held"]),
        outcome=None if row["running"] else Outcome(row["winner"], ending, bool(row["walkover"])),
        wants_rematch=frozenset(numbers(row["wants_rematch"])),
    )


def _written(offers: Iterable[Offer]) -> str:
    return spaced(number for offer in offers for number in (offer.side, offer.margin))


def _offers(text: str) -> frozenset[Offer]:
    return frozenset(Offer(side, margin) for side, margin in _in_groups(text, 2))


def _in_groups(text: str, size: int) -> Iterator[tuple[int, ...]]:
    return zip(*[iter(numbers(text))] * size, strict=True)
