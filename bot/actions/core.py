"""The transaction in which actions run, and those who hear its events."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from bot.domain.clock import Clock
from bot.domain.events import Event, JobQueued
from bot.domain.jobs import Job
from bot.domain.presence import Presence
from bot.store.database import Database, Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Transaction:
    store: Store
    now: float
    running_time: float
    random: Random
    presence: Presence
    savepoint: Callable[[], AbstractContextManager[None]]
    events: list[Event] = field(default_factory=list)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    async def queue(self, job: Job) -> None:
        await self.store.jobs.add(job)
        self.emit(JobQueued(job))

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        """If the block raises, its writes and events are undone, and the transaction can go on.

        An error of SQLite's is the exception: it fails the whole transaction, and may come only at its end.
        """
        emitted = len(self.events)
        try:
            with self.savepoint():
                yield
        except BaseException:
            del self.events[emitted:]
            raise


Subscriber = Callable[[Transaction, Event], Awaitable[None]]
Listener = Callable[[Event], None]


@dataclass(frozen=True)
class Core:
    database: Database
    clock: Clock
    random: Random
    """The operating system's, except in tests."""
    subscribers: list[Subscriber] = field(default_factory=list)
    """They hear each event inside its transaction, in this order, and may act in turn."""
    listeners: list[Listener] = field(default_factory=list)
    """They hear it after the commit."""
    presence: Presence = field(default_factory=Presence)

    @asynccontextmanager
    async def transaction(self, synced: bool = True) -> AsyncIterator[Transaction]:
        events: list[Event] = []

        def tell_listeners() -> None:
            for event in events:
                for listener in self.listeners:
                    try:
                        listener(event)
                    except Exception:  # The change is committed, so the others must still hear of it.
                        log.exception("A listener has failed on %s", type(event).__name__)

        async with self.database.transaction(synced, tell_listeners) as store:
            now, running = self.clock.now(), self.clock.running()
            transaction = Transaction(
                store, now, running, self.random, self.presence, self.database.savepoint, events
            )
            yield transaction
            for event in events:  # The list grows as subscribers act.
                for subscriber in self.subscribers:
                    await subscriber(transaction, event)
