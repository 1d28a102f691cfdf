"""Transactions run one at a time, and those that have waited together share one commit."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.store.sql import QueuedSql

MOST_SYNCED, MOST_UNSYNCED = 32, 8
"""In one commit. A person's action thus waits for little bookkeeping, however much of it is queued."""
LOCK_PATIENCE = 1000
"""Milliseconds for which another process's lock is waited for, unless the last commit failed too."""


@dataclass
class Ticket:
    """A transaction's place in the queue."""

    is_synced: bool
    on_commit: Callable[[], None]
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    error: Exception | None = None


class Committer:
    """It commits in a task of its own, so a caller that is cancelled leaves nothing half done."""

    def __init__(self, sql: QueuedSql) -> None:
        self._sql, self._lock, self._has_failed = sql, asyncio.Lock(), False
        self._waiting: dict[bool, list[Ticket]] = {True: [], False: []}
        self.task = asyncio.create_task(self._serve())

    @asynccontextmanager
    async def transaction(self, synced: bool, on_commit: Callable[[], None]) -> AsyncIterator[None]:
        self._waiting[synced].append(ticket := Ticket(synced, on_commit))
        if self.task.done():
            self.task = asyncio.create_task(self._serve())
        try:
            await ticket.begun.wait()
            yield
        except Exception as error:  # A refusal waits too, since its cause may be yet to be committed.
            ticket.error = error
        except BaseException:
            ticket.error = sqlite3.OperationalError("interrupted")
            raise
        finally:
            ticket.ended.set()
        await ticket.settled.wait()
        if ticket.error:
            raise ticket.error

    @asynccontextmanager
    async def between_commits(self) -> AsyncIterator[None]:
        """The transactions that are due already go first."""
        if group := self._next_group():
            await group[-1].settled.wait()
        async with self._lock:
            yield

    def _next_group(self) -> list[Ticket]:
        return self._waiting[True][:MOST_SYNCED] + self._waiting[False][:MOST_UNSYNCED]

    async def _serve(self) -> None:
        while any(self._waiting.values()):
            async with self._lock:
                failure = await self._commit(group := self._next_group())
                self._has_failed = failure is not None
                for ticket in group:
                    if ticket.begun.is_set():  # The others are still in the queue.
                        _settle(ticket, failure)

    async def _commit(self, group: list[Ticket]) -> Exception | None:
        sql = self._sql
        sql.begin(group[0].is_synced, 0 if self._has_failed else LOCK_PATIENCE)
        for ticket in group:
            ending = "COMMIT" if ticket is group[-1] else ""
            try:
                await self._run(self._waiting[ticket.is_synced].pop(0), ending)
            except Exception as error:
                ticket.error, sql.fault = error, None
                try:
                    await sql.rows(ending)
                except Exception as failure:  # SQLite has given up the whole, as on a full disk.
                    with suppress(Exception):
                        await sql.roll_back()
                    return error if isinstance(error, sqlite3.Error) else failure
        return None

    async def _run(self, ticket: Ticket, ending: str) -> None:
        """Its writes are sent before the next begins, which must not build on one that fails."""
        with self._sql.savepoint():
            ticket.begun.set()
            await ticket.ended.wait()
            if ticket.error:
                raise ticket.error
            await self._sql.rows(ending)


def _settle(ticket: Ticket, failure: Exception | None) -> None:
    ticket.error = failure or ticket.error
    try:
        if not ticket.error:
            ticket.on_commit()
    except Exception as error:
        ticket.error = error
    ticket.settled.set()
