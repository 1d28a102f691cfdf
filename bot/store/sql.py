"""Statements on one connection, which runs them in a thread of its own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from sqlite3 import Row
from typing import Any

import aiosqlite

from bot.store.cache import Cache


@dataclass(frozen=True)
class Sql:
    connection: aiosqlite.Connection
    cache: Cache = field(default_factory=Cache)

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        await self.run("SAVEPOINT attempt")
        try:
            yield
        except BaseException:
            self.cache.roll_back()
            await self.run("ROLLBACK TO attempt")
            raise
        finally:
            await self.run("RELEASE attempt")

    async def rows(self, statement: str, *values: object) -> list[Row]:
        return list(await self.connection.execute_fetchall(statement, values))

    async def run(self, statement: str, *values: object) -> None:
        await self.rows(statement, *values)

    async def row(self, statement: str, *values: object) -> Row | None:
        return next(iter(await self.rows(statement, *values)), None)

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next(iter(await self.column(statement, *values)), None)

    async def insert(self, table: str, /, **columns: object) -> int:
        """Returns the new row's id."""
        return int(await self.value(f"{_insertion(table, columns)} RETURNING id", *columns.values()))

    async def put(self, table: str, /, **columns: object) -> None:
        """Inserts the row, or updates the one that has its key."""
        updates = ", ".join(f"{name} = excluded.{name}" for name in columns if name != "id")
        await self.run(f"{_insertion(table, columns)} ON CONFLICT DO UPDATE SET {updates}", *columns.values())


@dataclass(frozen=True)
class Repository:
    """The queries about one kind of thing."""

    sql: Sql


def _insertion(table: str, columns: dict[str, object]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
