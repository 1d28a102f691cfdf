"""The SQLite file: one transaction at a time, and beside it a connection for long reads."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.settings import SetupError
from bot.store import backups
from bot.store.cache import BUDGET, Cache
from bot.store.chat.chats import Chats, Drafts, Photos
from bot.store.chat.messages import Messages
from bot.store.chat.outgoing import OutgoingQueue
from bot.store.clubs.clubs import Clubs, Seasons, Watchers
from bot.store.clubs.performances import Performances
from bot.store.clubs.players import Guests, Members
from bot.store.clubs.results import ClubResults
from bot.store.clubs.tournaments import Tournaments
from bot.store.coach import Exercises, Mistakes
from bot.store.commits import Committer
from bot.store.file import migrate
from bot.store.jobs import Jobs
from bot.store.lessons import Lessons
from bot.store.lobby.erasure import Erasure
from bot.store.lobby.invites import Invites
from bot.store.lobby.people import Contacts, People
from bot.store.online import Avoided, Ratings, Searches, Talk
from bot.store.play import Matches, Tables
from bot.store.position import Analyses
from bot.store.puzzle import Puzzles
from bot.store.review.games import Games
from bot.store.review.ladder import Ladder
from bot.store.review.library import Library
from bot.store.review.results import Results
from bot.store.review.uploads import Uploads
from bot.store.review.verdicts import PartialReviews
from bot.store.sql import BatchConnection, QueuedSql, Sql
from bot.store.upkeep import Upkeep


class Store:
    def __init__(self, sql: Sql) -> None:
        self.people, self.contacts, self.invites = People(sql), Contacts(sql), Invites(sql)
        self.ratings, self.searches = Ratings(sql), Searches(sql)
        self.avoided, self.talk = Avoided(sql), Talk(sql)
        self.clubs, self.seasons, self.tournaments = Clubs(sql), Seasons(sql), Tournaments(sql)
        self.watchers, self.performances = Watchers(sql), Performances(sql)
        self.members, self.guests, self.club_results = Members(sql), Guests(sql), ClubResults(sql)
        self.matches, self.tables = Matches(sql), Tables(sql)
        self.games, self.results, self.exercises = Games(sql), Results(sql), Exercises(sql)
        self.ladder = Ladder(sql)
        self.puzzles, self.analyses = Puzzles(sql), Analyses(sql)
        self.lessons = Lessons(sql)
        self.uploads, self.library = Uploads(sql), Library(sql)
        self.mistakes, self.partial_reviews = Mistakes(sql), PartialReviews(sql)
        self.jobs, self.erasure, self.upkeep = Jobs(sql), Erasure(sql), Upkeep(sql)
        self.chats, self.outgoing, self.messages = Chats(sql), OutgoingQueue(sql), Messages(sql)
        self.drafts, self.photos = Drafts(sql), Photos(sql)


class Database:
    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path, cache = path, Cache(BUDGET)
        self._sql, self._plain = QueuedSql(writer, cache), Sql(writer, cache)
        self._writing, self._reading = Store(self._sql), Store(self._plain)
        self._archive, self._committer = Store(Sql(reader, Cache(0))), Committer(self._sql)
        self.savepoint = self._sql.savepoint

    @classmethod
    @asynccontextmanager
    async def opened(cls, path: Path) -> AsyncIterator["Database"]:
        try:
            backups.add_if_outdated(path)
            migrate(path)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"Cannot open the database {path}: {error}.") from error
        try:
            async with (
                aiosqlite.connect(path, isolation_level=None, timeout=0, factory=BatchConnection) as writer,
                aiosqlite.connect(path, isolation_level=None) as reader,
            ):
                writer.row_factory = reader.row_factory = sqlite3.Row
                for connection in (writer, reader):  # The temporary folder may be full.
                    await connection.executescript("PRAGMA temp_store = MEMORY")
                await writer.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                await reader.executescript("PRAGMA query_only = ON")
                database = cls(path, writer, reader)
                try:
                    yield database
                finally:
                    await database._committer.task
        except sqlite3.Error as error:
            raise SetupError(f"Cannot use the database {path}: {error}.") from error

    @asynccontextmanager
    async def transaction(
        self, synced: bool = True, on_commit: Callable[[], None] = lambda: None
    ) -> AsyncIterator[Store]:
        """Everybody else waits for it, so nothing inside may be slow or grow with a history.

        One that is not `synced` never waits for the disk, and a power cut may undo it.
        """
        async with self._committer.transaction(synced, on_commit):
            yield self._writing

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Store]:
        """For a quick look, between transactions."""
        async with self._committer.between_commits():
            yield self._reading

    def archive(self) -> Store:
        """For reads that grow with a match or a history. They see what is committed, and hold up no write."""
        return self._archive

    async def empty_log(self) -> bool:
        """What has been erased lingers in the write-ahead log until then. False while a read holds that."""
        async with self._committer.between_commits():
            self._sql.pragmas.clear()
            await self._plain.run("PRAGMA busy_timeout = 0")
            return not await self._plain.value("PRAGMA wal_checkpoint(TRUNCATE)")
