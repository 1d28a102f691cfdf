"""The club: the database, with everything from outside that a change may depend on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from bot.clock import Clock
from bot.store.database import Database, Store
from bot.words import Words


@dataclass(frozen=True)
class Club:
    database: Database
    clock: Clock
    random: Random
    """The operating system's, except in tests."""
    username: str
    admin_chat: int | None = None

    @property
    def link(self) -> str:
        return f"https://t.me/{self.username}"

    def new_secret(self) -> str:
        return self.random.randbytes(32).hex()

    @asynccontextmanager
    async def change(self) -> AsyncIterator["Change"]:
        async with self.database.transaction() as store:
            yield Change(self, store)


@dataclass(frozen=True)
class Change:
    """One transaction."""

    club: Club
    store: Store

    async def words_of(self, person: int) -> Words:
        return Words((await self.store.people.get(person)).language)
