"""Statements inside one transaction, and the news that it has for the workers."""

from dataclasses import dataclass, field
from sqlite3 import Row
from typing import Any

import aiosqlite


@dataclass
class News:
    chats: set[int] = field(default_factory=set)
    """With letters to send."""
    tables: set[int] = field(default_factory=set)
    """Where the computer must act."""
    jobs: bool = False


class Sql:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.news = News()

    async def rows(self, statement: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(statement, values))

    async def run(self, statement: str, *values: object) -> None:
        await self.rows(statement, *values)

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next(iter(await self.column(statement, *values)), None)


@dataclass(frozen=True)
class Shelf:
    """The queries about one kind of thing."""

    sql: Sql
