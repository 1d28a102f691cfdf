"""The running bot: its parts, put together and taken down again."""

import asyncio
import logging
import shutil
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom

from telegram.error import TelegramError

from bot.actions.core import Core
from bot.actions.subscribers import SUBSCRIBERS
from bot.chat.delivery import client
from bot.chat.delivery.inbox import Inbox
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import Pace
from bot.chat.delivery.poller import Poller
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.webhook import Webhook
from bot.chat.kit.site import Site
from bot.chat.notices import tell_chats
from bot.domain import jobs
from bot.domain.clock import Clock
from bot.server import Address, health_route, serving
from bot.settings import DATABASE, Settings
from bot.store.backups import MEGABYTE, room_wanted
from bot.store.database import Database
from bot.warmup import warm_up
from bot.webapp.app import WebApp
from bot.workers import sweeper
from bot.workers.alerts import Alerts, Troubles
from bot.workers.analyst import Analyst
from bot.workers.backups import DailyBackup, resume_if_restored
from bot.workers.computer import Computer
from bot.workers.inspector import Inspector
from bot.workers.jobs import JobRunner, Worker
from bot.workers.pool import Lane, Pool, worker_process
from bot.workers.position.examiner import Examiner
from bot.workers.position.puzzler import Puzzler
from bot.workers.reader import Reader
from bot.workers.reviewer import Reviewer
from bot.workers.study import uploads
from bot.workers.study.judging import LiveJudge
from bot.workers.study.keeper import Keeper
from bot.workers.study.sorter import Sorter
from bot.workers.timekeeper import Timekeeper
from nets.judges import Judges

PATIENCE = 1.0
"""Seconds given to the last answers, and again to the last messages, when stopping."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dependencies:
    """What tests replace."""

    judges: Judges
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=SystemRandom)
    pace: Pace = field(default_factory=Pace)
    start_worker: Callable[[Lane], Executor] = worker_process


class Service:
    def __init__(
        self, database: Database, bot: client.Client, site: Site, given: Dependencies, webhook: str | None
    ) -> None:
        self.core = core = Core(
            database, given.clock, given.random, [*SUBSCRIBERS, partial(tell_chats, site)]
        )
        self._bot, self._judges, self._admin_chat = bot, given.judges, site.admin_chat
        self.pool = Pool(2, given.start_worker)
        self._counters: Counter[str] = Counter()
        self._inspector = Inspector(database.path)
        self._outbox = Outbox(core, Sender(core, site, bot), given.pace, self._counters)
        self._inbox = Inbox(core, site, bot, self._outbox, self._counters, self._inspector.suspect)
        self._source = Webhook(bot, self._inbox, webhook) if webhook else Poller(bot, self._inbox)
        self._app = WebApp(core, site.app_url, bot.token, site.link) if site.app_url else None
        self._backup, self.alerts = DailyBackup(core), Alerts(self._troubles, self._tell_operator)
        self.timekeeper = Timekeeper(core, lambda: self._source.is_connected and not self._inspector.damage)

    @classmethod
    @asynccontextmanager
    async def started(
        cls,
        settings: Settings,
        given: Dependencies,
        webhook: str | None = None,
        address: Address | None = None,
    ) -> AsyncIterator["Service"]:
        """The bot runs for as long as the block does. A fatal fault cancels the block and is raised."""
        async with AsyncExitStack() as stack:
            database = await stack.enter_async_context(Database.opened(settings.database or DATABASE))
            bot = await stack.enter_async_context(client.connected(settings))
            warm_up(given.judges)
            service = cls(
                database,
                bot,
                Site(bot.username, settings.token.encode(), settings.admin_chat, settings.app_url),
                given,
                webhook,
            )
            await service._inspector.inspect()
            await service.timekeeper.resume()
            await resume_if_restored(service.core)
            if address:
                routes = [health_route(service.health), *service._source.routes]
                routes += service._app.routes(settings.stand_in_origins) if service._app else []
                await stack.enter_async_context(serving(address, routes))
            await stack.enter_async_context(service._working())
            log.info("Serving @%s", bot.username)
            yield service

    async def health(self) -> dict[str, object]:
        try:
            async with self.core.database.reading() as store:
                backlog = await store.upkeep.backlog(self.core.clock.now())
        except sqlite3.Error as error:
            return {"ok": False, "database_damage": self._inspector.damage or str(error), **self._counters}
        damage = {"database_damage": self._inspector.damage} if self._inspector.damage else {}
        sockets = {"sockets_open": self._app.sockets} if self._app else {}
        return {"ok": self.timekeeper.is_in_service, **damage, **backlog, **sockets, **self._counters}

    async def _troubles(self) -> Troubles:
        await self._backup.make_if_due()
        path, damage = self.core.database.path, self._inspector.damage
        free = shutil.disk_usage(path.parent).free
        found = {
            "The database is damaged": damage and f"Stop the bot and restore a backup. SQLite says: {damage}",
            "Nothing can be saved": not self.timekeeper.can_save and "The disk is full, or the file locked.",
            "Updates do not arrive": not self._source.is_connected and "`nardy doctor` says why.",
            "The daily backup has failed": self._backup.failure,
            "The disk is running low": free < 2 * room_wanted(path) and f"{free // MEGABYTE} MB are free.",
        }
        return {trouble: details for trouble, details in found.items() if details}

    async def _tell_operator(self, text: str) -> bool:
        try:
            if self._admin_chat:
                await self._bot.send_message(self._admin_chat, text)
        except TelegramError:
            return False
        return True

    def _workers(self) -> dict[type[jobs.Job], Worker]:
        reviewer, analyst = Reviewer(self.core, self._judges), Analyst(self.core, self._judges)
        examiner = Examiner(self.core, self._judges)
        keeper, reader = Keeper(self.core, self._judges), Reader(self.core, self._bot.download)
        return {
            jobs.ReviewJob: reviewer.review,
            jobs.FileReviewJob: reviewer.review,
            jobs.FileJob: reader.read,
            jobs.PasteJob: reader.read_pasted,
            jobs.PositionJob: examiner.open_id,
            jobs.ReviewedMoveJob: examiner.open_move,
            jobs.AnalysisJob: examiner.examine,
            jobs.LongAnalysisJob: examiner.examine,
            jobs.ExerciseJob: analyst.set_exercise,
            jobs.AnswerJob: analyst.mark_answer,
            jobs.PuzzleJob: Puzzler(self.core, self._judges).set_puzzle,
            jobs.ZipReviewJob: reviewer.review_zip,
            jobs.SortJob: Sorter(self.core).sort,
            jobs.RecogniseJob: partial(uploads.recognise_all, self.core),
            jobs.DeleteJob: partial(uploads.delete, self.core),
            jobs.KeepJob: keeper.keep_position,
            jobs.KeepMoveJob: keeper.keep_move,
            jobs.ForgetJob: partial(sweeper.forget, self.core),
        }

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[None]:
        loops = (
            self._source.run(),
            self.timekeeper.run(),
            self._inspector.run(),
            self.alerts.run(),
            sweeper.wipe_traces(self.core),
            Computer(self.core, self._judges).run(),
            LiveJudge(self.core, self._judges).run(),
            JobRunner(self.core, self._workers()).run(),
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
            with suppress(sqlite3.Error):
                async with self.core.database.transaction(synced=False) as store:
                    await store.jobs.clear_starts()
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            await self._outbox.close(PATIENCE)
            self.pool.close()
