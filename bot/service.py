"""The running bot: its parts, put together and taken down again."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom

from telegram.error import TelegramError

from bot.actions.core import Core
from bot.actions.subscribers import SUBSCRIBERS
from bot.chat.delivery import client
from bot.chat.delivery.inbox import Inbox
from bot.chat.delivery.inline import prepare_postcard
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import Pace
from bot.chat.delivery.poller import Poller
from bot.chat.delivery.posters import Posters
from bot.chat.delivery.profile import set_up_profile
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.webhook import Webhook
from bot.chat.kit.site import Site
from bot.chat.routes import tell_chats
from bot.domain import jobs
from bot.domain.clock import Clock
from bot.server import Address, health_route, serving
from bot.settings import DATABASE, Settings
from bot.store.database import Database
from bot.webapp.app import WebApp
from bot.webapp.owner import AppOwner
from bot.workers import clubs, coach, position, puzzle, record, sweeper
from bot.workers.jobs import JobContext, Work, run_jobs
from bot.workers.play import play_computer
from bot.workers.pool import Pool
from bot.workers.process import WorkerProcess
from bot.workers.review import files, reviews
from bot.workers.review.judging import judge_running_games
from bot.workers.timekeeper import Timekeeper
from bot.workers.upkeep import Monitor, Troubles, resume_if_restored
from nets.judges import Judges

PATIENCE = 1.0
"""Seconds given to the last answers, and again to the last messages, when stopping."""

WORK: Work = {
    jobs.ReviewJob: reviews.review,
    jobs.FileReviewJob: reviews.review,
    jobs.ZipReviewJob: reviews.review_zip,
    jobs.FileJob: files.read_file,
    jobs.PasteJob: files.read_pasted,
    jobs.RecogniseJob: files.recognise_all,
    jobs.DeleteJob: files.delete,
    jobs.RevisionJob: record.revise,
    jobs.FilingJob: record.file,
    jobs.PositionJob: position.open_id,
    jobs.ReviewedMoveJob: position.open_move,
    jobs.AnalysisJob: position.analyse,
    jobs.LongAnalysisJob: position.analyse,
    jobs.ExerciseJob: coach.from_review,
    jobs.KeepMoveJob: coach.from_review,
    jobs.KeepJob: coach.keep_position,
    jobs.AnswerJob: coach.mark_answer,
    jobs.SortJob: coach.sort,
    jobs.PuzzleJob: puzzle.set_puzzle,
    jobs.DrawJob: clubs.draw_round,
    jobs.ForgetJob: sweeper.forget,
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dependencies:
    """What tests replace."""

    judges: Judges
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=SystemRandom)
    pace: Pace = field(default_factory=Pace)
    start_worker: Callable[[int], Executor] = WorkerProcess


class Service:
    def __init__(
        self,
        database: Database,
        bot: client.Client,
        settings: Settings,
        given: Dependencies,
        hook: str | None,
    ) -> None:
        has_main_app = bool(settings.app_url and bot.bot.has_main_web_app)
        site = Site(
            bot.username, settings.token.encode(), settings.admin_chat, settings.app_url, has_main_app
        )
        self.core = core = Core(
            database, given.clock, given.random, [*SUBSCRIBERS, partial(tell_chats, site)]
        )
        self._bot, self._judges, self._site = bot, given.judges, site
        self.pool = pool = Pool(settings.workers, given.start_worker)
        self._counters: Counter[str] = Counter()
        self.monitor = Monitor(core, self._troubles, self._tell_operator)
        self._outbox = Outbox(core, Sender(core, site, bot, pool), given.pace, self._counters)
        self._inbox = Inbox(core, site, bot, self._outbox, self._counters, self.monitor.suspect)
        self._source = Webhook(bot, self._inbox, hook) if hook else Poller(bot, self._inbox)
        self._posters = Posters(core, pool, site)
        prepare = partial(prepare_postcard, bot, self._posters)
        owner = AppOwner(site.link, site.key, has_main_app, prepare, bot.role_in)
        self._app = WebApp(core, pool, site.app_url, bot.token, owner) if site.app_url else None
        self.timekeeper = Timekeeper(core, lambda: self._source.is_connected and not self.monitor.damage)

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
            service = cls(database, bot, settings, given, webhook)
            stack.callback(service.pool.close)
            await service.monitor.inspect()
            await service.timekeeper.resume()
            await resume_if_restored(service.core)
            if address:
                routes = [health_route(service.health), *service._source.routes]
                if service._app:
                    routes += [*await service._app.routes(settings.stand_in_origins), service._posters.route]
                await stack.enter_async_context(serving(address, routes))
            await stack.enter_async_context(service._working())
            log.info("Serving @%s", bot.username)
            yield service

    async def health(self) -> dict[str, object]:
        try:
            async with self.core.database.reading() as store:
                backlog = await store.upkeep.backlog(self.core.clock.now())
        except sqlite3.Error as error:
            return {"ok": False, "database_damage": self.monitor.damage or str(error), **self._counters}
        damage = {"database_damage": self.monitor.damage} if self.monitor.damage else {}
        sockets = {"sockets_open": self._app.sockets} if self._app else {}
        return {"ok": self.timekeeper.is_in_service, **damage, **backlog, **sockets, **self._counters}

    def _troubles(self) -> Troubles:
        return {
            "Nothing can be saved": not self.timekeeper.can_save and "The disk is full, or the file locked.",
            "Updates do not arrive": not self._source.is_connected and "`nardy doctor` says why.",
        }

    async def _tell_operator(self, text: str) -> bool:
        try:
            if self._site.admin_chat:
                await self._bot.send_message(self._site.admin_chat, text)
        except TelegramError:
            return False
        return True

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[None]:
        loops = (
            self._source.run(),
            self.timekeeper.run(),
            self.monitor.keep_inspecting(),
            self.monitor.keep_looking(),
            sweeper.wipe_traces(self.core),
            play_computer(self.core, self.pool, self._judges),
            judge_running_games(self.core, self.pool, self._judges),
            run_jobs(JobContext(self.core, self.pool, self._judges, self._bot.download), WORK),
            set_up_profile(self._bot, self._site.app_url),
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
            await self._inbox.close(0)  # After a fatal fault its tasks would outlive the database.
            await self._outbox.close(PATIENCE)
