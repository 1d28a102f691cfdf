"""Statements inside one transaction, and the news that it has for the workers."""

from dataclasses import dataclass, field
from sqlite3 import Connection, Row
from typing import Any


@dataclass
class News:
    chats: set[int] = field(default_factory=set)
    """With letters to send."""
    tables: set[int] = field(default_factory=set)
    """Where the computer must act."""
    jobs: bool = False


class Sql:
    """A statement runs in place: it takes far less time than a trip to the database's thread and back."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.news = News()

    async def rows(self, statement: str, *values: object) -> list[Row]:
        return self._connection.execute(statement, values).fetchall()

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
