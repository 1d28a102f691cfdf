"""The SQLite file, and the one transaction at a time on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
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

LOCK_TRIES, LOCK_PAUSE = 50, 0.02
"""Another process's lock is waited for, for about a second."""
SYNCED = ("synchronous = FULL", "wal_autocheckpoint = 1000")
UNSYNCED = ("synchronous = NORMAL", "wal_autocheckpoint = 0")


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
    """What waits for the disk, a commit above all, goes through `writer` and so off the event loop."""

    def __init__(self, connection: sqlite3.Connection, writer: aiosqlite.Connection) -> None:
        self._connection, self._writer = connection, writer
        self._lock, self._cache = asyncio.Lock(), TableCache()
        self._locked_out = False
        self.listeners: list[Callable[[News], None]] = []

    @classmethod
    @asynccontextmanager
    async def opened(cls, path: Path) -> AsyncIterator["Database"]:
        try:
            migrate(path)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"Cannot open the database {path}: {error}.") from error
        try:
            connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            async with aiosqlite.Connection(lambda: connection, iter_chunk_size=64) as writer:
                connection.row_factory = sqlite3.Row
                for pragma in ("journal_mode", "foreign_keys = ON", "secure_delete = ON", "busy_timeout = 0"):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                yield cls(connection, writer)
        except sqlite3.Error as error:
            raise SetupError(f"Cannot use the database {path}: {error}.") from error

    @asynccontextmanager
    async def transaction(self, synced: bool = True) -> AsyncIterator[Store]:
        """Nothing inside may wait for Telegram or the computer: everybody else waits for it.

        One that is not `synced` never waits for the disk, and a power cut may undo it.
        """
        async with self._lock:
            sql = Sql(self._connection)
            for pragma in SYNCED if synced else UNSYNCED:
                await sql.run(f"PRAGMA {pragma}")
            await self._begin(sql)
            try:
                yield Store(sql, self._cache)
                await (self._writer.commit() if synced else sql.run("COMMIT"))
            except BaseException:
                await self._writer.rollback()
                raise
        for listener in self.listeners:
            listener(sql.news)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Store]:
        async with self._lock:
            yield Store(Sql(self._connection), self._cache)

    async def empty_log(self) -> None:
        """What has been erased lingers in the write-ahead log until then."""
        async with self._lock:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _begin(self, sql: Sql) -> None:
        """Only the first to meet a lock waits for it, or each in the queue would wait in turn."""
        for _ in range(0 if self._locked_out else LOCK_TRIES):
            with suppress(sqlite3.OperationalError):
                return await sql.run("BEGIN IMMEDIATE")
            await asyncio.sleep(LOCK_PAUSE)
        self._locked_out = True
        await sql.run("BEGIN IMMEDIATE")
        self._locked_out = False
        return None
