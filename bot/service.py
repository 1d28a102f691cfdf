"""The running bot: its parts, put together and taken down again."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom

from bot.clock import Clock
from bot.club.club import Club
from bot.delivery import client
from bot.delivery.courier import Courier
from bot.delivery.inbox import Inbox
from bot.delivery.outbox import Outbox
from bot.delivery.pacing import Pace
from bot.delivery.poller import Poller
from bot.delivery.web import Address, Webhook, serving
from bot.settings import DATABASE, Settings
from bot.store.database import Database
from bot.warmup import warm_up
from bot.workers.computer import Computer
from bot.workers.reader import Reader
from bot.workers.reviewer import Reviewer
from bot.workers.timekeeper import Timekeeper
from nets.judges import Judges

PATIENCE = 1.0
"""Seconds given to the last answers, and again to the last letters, when stopping."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Surroundings:
    """What tests replace."""

    judges: Judges
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=SystemRandom)
    pace: Pace = field(default_factory=Pace)


class Service:
    def __init__(self, club: Club, bot: client.Client, around: Surroundings, webhook: str | None) -> None:
        self.club, self._bot, self._judges = club, bot, around.judges
        self._counters: Counter[str] = Counter()
        self._inbox = Inbox(club, bot, around.pace, self._counters)
        self._outbox = Outbox(club, Courier(bot), around.pace, self._counters)
        self._source = Webhook(bot, self._inbox, webhook) if webhook else Poller(bot, self._inbox)
        self.timekeeper = Timekeeper(club, lambda: self._source.connected)

    @classmethod
    @asynccontextmanager
    async def started(
        cls,
        settings: Settings,
        around: Surroundings,
        webhook: str | None = None,
        address: Address | None = None,
    ) -> AsyncIterator["Service"]:
        """The bot runs for as long as the block does. A fatal fault cancels the block and is raised."""
        async with AsyncExitStack() as stack:
            database = await stack.enter_async_context(Database.opened(settings.database or DATABASE))
            bot = await stack.enter_async_context(client.connected(settings))
            warm_up(around.judges)
            service = cls(
                Club(database, around.clock, around.random, bot.username, settings.admin_chat),
                bot,
                around,
                webhook,
            )
            await service.timekeeper.resume()
            if address:
                hook = service._source if isinstance(service._source, Webhook) else None
                await stack.enter_async_context(serving(address, service.health, hook))
            await stack.enter_async_context(service._working())
            log.info("Serving @%s", bot.username)
            yield service

    async def health(self) -> dict[str, object]:
        async with self.club.database.reading() as store:
            return {"ok": self.timekeeper.in_service, **await store.upkeep.backlog(), **self._counters}

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[None]:
        club, judges = self.club, self._judges
        loops = (
            self._source.run(),
            self.timekeeper.run(),
            Computer(club, judges).run(),
            Reviewer(club, judges).run(),
            Reader(club, judges, partial(client.download, self._bot)).run(),
            client.register_commands(self._bot),
        )
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(loop) for loop in loops]
                await self._outbox.resume()
                yield
                await self._inbox.close(PATIENCE)
                for task in tasks:
                    task.cancel()
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            await self._outbox.close(PATIENCE)
