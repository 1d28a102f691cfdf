"""Statements on one connection, which runs them in a thread of its own."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from sqlite3 import Row
from typing import Any, TypeVar, cast

import aiosqlite

from bot.store.cache import Cache, Key
from bot.store.layout import Layout

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]


class Sql:
    def __init__(self, connection: aiosqlite.Connection, cache: Cache) -> None:
        self.connection, self.cache = connection, cache

    async def rows(self, statement: str, *values: object) -> list[Row]:
        return list(await self.connection.execute_fetchall(statement, values))

    async def run(self, statement: str, *values: object) -> None:
        await self.rows(statement, *values)

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next(iter(await self.column(statement, *values)), None)

    async def number(self, statement: str, *values: object) -> int | None:
        return next(iter(await self.column(statement, *values)), None)

    async def all(self, layout: Layout[T], statement: str, *values: object) -> list[T]:
        return list(map(layout.read, await self.rows(statement, *values)))

    async def first(self, layout: Layout[T], statement: str, *values: object) -> T | None:
        return next(map(layout.read, await self.rows(statement, *values)), None)

    async def cached(self, key: Key, load: Callable[[], Awaitable[T]]) -> T:
        found: Any = self.cache.get(key)
        if found is None and (found := await load()) is not None:
            self.cache[key] = found
        return cast(T, found)

    async def insert(self, table: str, /, **columns: object) -> int:
        """Returns the new row's id."""
        return int(await self.value(f"{_insertion(table, *columns)} RETURNING id", *columns.values()))

    async def put(self, table: str, /, **columns: object) -> None:
        """Inserts the row, or updates the one that has its key."""
        await self.run(_upsert(table, *columns), *columns.values())


class Batch(tuple[object, ...]):
    """A statement's values, with the statements that are to run before it."""

    before: list[Statement]


class BatchConnection(sqlite3.Connection):
    """A trip to SQLite's thread costs more than most statements, so one trip takes many."""

    def execute(self, statement: str, values: Any = (), /) -> sqlite3.Cursor:
        for earlier in values.before if isinstance(values, Batch) else ():
            super().execute(*earlier)
        return super().execute(statement, values)


class QueuedSql(Sql):
    """For transactions. A write waits until a result is wanted, and so its failure may be told late."""

    def __init__(self, connection: aiosqlite.Connection, cache: Cache) -> None:
        super().__init__(connection, cache)
        self.queue: list[Statement] = []
        self.fault: Exception | None = None
        """Queued writes may have been lost with it, so nothing more runs until the transaction is undone."""
        self.pragmas: set[str] = set()
        """Those that are known to be in force."""
        self._depth = 0

    def begin(self, synced: bool, patience: int) -> None:
        safety = "FULL" if synced else "NORMAL"
        pragmas = {f"PRAGMA synchronous = {safety}", f"PRAGMA busy_timeout = {patience}"}
        self.queue = [(statement, ()) for statement in (*pragmas - self.pragmas, "BEGIN IMMEDIATE")]
        self.pragmas, self.fault = pragmas, None
        self.cache.touched.clear()

    async def roll_back(self) -> None:
        self.pragmas.clear()
        self.cache.forget_since(0)
        await self.connection.rollback()

    async def run(self, statement: str, *values: object) -> None:
        self.queue.append((statement, values))

    async def rows(self, statement: str, *values: object) -> list[Row]:
        if self.fault:
            raise self.fault
        batch = Batch(values)
        batch.before, self.queue = self.queue, []
        try:
            return list(await self.connection.execute_fetchall(statement, batch))
        except BaseException as error:
            self.fault = error if isinstance(error, Exception) else sqlite3.OperationalError("interrupted")
            raise

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Undoes the block if it raises. SQLite never hears of a block that reads nothing from it."""
        queue, start, touched = self.queue, len(self.queue), len(self.cache.touched)
        name = f"depth_{self._depth}"  # The release of an inner one may be dropped with the queue.
        queue.append((f"SAVEPOINT {name}", ()))
        self._depth += 1
        try:
            yield
        except BaseException:
            self.cache.forget_since(touched)
            if queue is self.queue:
                del queue[start:]
            else:
                self.queue = [(f"ROLLBACK TO {name}", ()), (f"RELEASE {name}", ())]
            raise
        finally:
            self._depth -= 1
        if queue is self.queue:
            del queue[start]
        else:
            self.queue.append((f"RELEASE {name}", ()))


@dataclass(frozen=True)
class Repository:
    """The queries about one kind of thing."""

    sql: Sql


def _insertion(table: str, *columns: str) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


@cache
def _upsert(table: str, *columns: str) -> str:
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns if name != "id")
    return f"{_insertion(table, *columns)} ON CONFLICT DO UPDATE SET {updates}"
