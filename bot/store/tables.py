"""Tables, and who sits at which."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.store.sql import Shelf
from bot.table.table import Table

CACHED = 1000

_TABLE = TypeAdapter(Table)
_NEXT_USE = "(SELECT coalesce(max(used), 0) + 1 FROM seats WHERE person_id = ?)"


class TableCache:
    """Spares replays. It is keyed by what the row holds, so a rollback cannot make it lie."""

    def __init__(self) -> None:
        self._tables: OrderedDict[int, tuple[str, Table]] = OrderedDict()

    def read(self, table_id: int, state: str) -> Table:
        cached = self._tables.get(table_id)
        table = cached[1] if cached and cached[0] == state else _TABLE.validate_json(state)
        self.keep(table, state)
        return table

    def keep(self, table: Table, state: str) -> None:
        self._tables[table.id] = state, table
        self._tables.move_to_end(table.id)
        if len(self._tables) > CACHED:
            self._tables.popitem(last=False)


@dataclass(frozen=True)
class Tables(Shelf):
    cache: TableCache

    async def add(self, table: Table) -> Table:
        """Give the table its id and its seats. It becomes the last used one, except between friends:

        one of them did not ask for it just now, and may be typing a move for another.
        """
        table = replace(table, id=await self.sql.value("INSERT INTO tables (state) VALUES ('') RETURNING id"))
        for person in table.people:
            friend = next((other for other in table.people if other != person), None)
            values = person, table.id, friend, table.drill is not None
            await self.sql.run("INSERT INTO seats VALUES (?, ?, ?, ?, NULL, 0)", *values)
            if not friend:
                await self.use(person, table.id)
        await self.save(table)
        return table

    async def save(self, table: Table) -> None:
        state = _TABLE.dump_json(table).decode()
        alarm = table.waiting.due(table.alarm) if table.alarm else None
        values = state, table.computer_to_act, alarm, table.id
        await self.sql.run(
            "UPDATE tables SET state = ?, computer_to_act = ?, alarm = ? WHERE id = ?", *values
        )
        self.cache.keep(table, state)
        if table.computer_to_act:
            self.sql.news.tables.add(table.id)
        if not table.running:
            winner = table.seats[table.match.results[-1].winner].person
            await self.sql.run("UPDATE seats SET won = person_id IS ? WHERE table_id = ?", winner, table.id)

    async def find(self, table_id: int) -> Table | None:
        return next(iter(await self._select("tables WHERE id = ?", table_id)), None)

    async def use(self, person: int, table_id: int) -> None:
        statement = f"UPDATE seats SET used = {_NEXT_USE} WHERE person_id = ? AND table_id = ?"
        await self.sql.run(statement, person, person, table_id)

    async def last_used(self, person: int, drills: bool) -> Table | None:
        """A running one, if there is one."""
        found = await self._seated(
            "AND drill <= ? ORDER BY won IS NULL DESC, used DESC, id DESC LIMIT 1", person, drills
        )
        return next(iter(found), None)

    async def running(self, person: int, drills: bool = False) -> list[Table]:
        return await self._seated("AND won IS NULL AND drill <= ? ORDER BY used DESC", person, drills)

    async def count_running(self, person: int) -> int:
        statement = "SELECT count(*) FROM seats WHERE person_id = ? AND won IS NULL AND NOT drill"
        return int(await self.sql.value(statement, person))

    async def with_friends(self, person: int) -> list[Table]:
        return await self._seated("AND friend_id IS NOT NULL", person)

    async def running_score(self, person: int, friend: int) -> tuple[int, int]:
        """How many matches each has won from the other."""
        statement = "SELECT total(won), total(NOT won) FROM seats WHERE person_id = ? AND friend_id = ?"
        ((won, lost),) = await self.sql.rows(statement, person, friend)
        return int(won), int(lost)

    async def for_computer(self) -> list[int]:
        return await self.sql.column("SELECT id FROM tables WHERE computer_to_act")

    async def alarmed(self, now: float) -> int | None:
        due: int | None = await self.sql.value(
            "SELECT id FROM tables WHERE alarm <= ? ORDER BY alarm LIMIT 1", now
        )
        return due

    async def put_off_alarm(self, table_id: int, until: float) -> None:
        await self.sql.run("UPDATE tables SET alarm = ? WHERE id = ? AND alarm IS NOT NULL", until, table_id)

    async def clear_drill(self, person: int) -> None:
        statement = (
            "DELETE FROM tables WHERE id IN (SELECT table_id FROM seats WHERE person_id = ? AND drill)"
        )
        await self.sql.run(statement, person)

    async def _seated(self, rest: str, *values: object) -> list[Table]:
        return await self._select(f"seats JOIN tables ON id = table_id WHERE person_id = ? {rest}", *values)

    async def _select(self, source: str, *values: object) -> list[Table]:
        return [
            self.cache.read(*row) for row in await self.sql.rows(f"SELECT id, state FROM {source}", *values)
        ]
