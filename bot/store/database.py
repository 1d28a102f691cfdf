"""The SQLite file, and the one transaction at a time on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.settings import SetupError
from bot.store.feedback import Feedback
from bot.store.file import migrate
from bot.store.games import Games
from bot.store.invites import Invites
from bot.store.jobs import Jobs
from bot.store.letters import Letters
from bot.store.people import People
from bot.store.results import Results
from bot.store.sql import News, Sql
from bot.store.tables import TableCache, Tables
from bot.store.upkeep import Upkeep

LOCK_PATIENCE = 1.0
"""Seconds to wait for another process's lock."""


class Store:
    def __init__(self, sql: Sql, cache: TableCache) -> None:
        self.people = People(sql)
        self.tables = Tables(sql, cache)
        self.invites = Invites(sql)
        self.games = Games(sql)
        self.results = Results(sql)
        self.jobs = Jobs(sql)
        self.feedback = Feedback(sql)
        self.letters = Letters(sql)
        self.upkeep = Upkeep(sql)


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection, self._lock, self._cache = connection, asyncio.Lock(), TableCache()
        self.listeners: list[Callable[[News], None]] = []

    @classmethod
    @asynccontextmanager
    async def opened(cls, path: Path) -> AsyncIterator["Database"]:
        try:
            migrate(path)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"Cannot open the database {path}: {error}.") from error
        async with aiosqlite.connect(path, isolation_level=None, timeout=LOCK_PATIENCE) as connection:
            connection.row_factory = sqlite3.Row
            for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            yield cls(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Nothing inside may wait for Telegram or the computer: everybody else waits for it."""
        async with self._lock:
            sql = Sql(self._connection)
            try:
                await sql.run("BEGIN IMMEDIATE")
                yield Store(sql, self._cache)
                await sql.run("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise
        for listener in self.listeners:
            listener(sql.news)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Store]:
        async with self._lock:
            yield Store(Sql(self._connection), self._cache)
