"""Looking after the database, and telling the operator when something needs them."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn

from bot.actions.core import Core
from bot.actions.play.dice import restart_chain
from bot.domain.clock import DAY, HOUR
from bot.settings import SetupError
from bot.store import backups
from bot.store.file import damage_in
from bot.workers.retrying import run_forever

LOOK_EVERY = 10.0
"""Seconds. A trouble is told once two looks in a row have met it."""
INSPECT_EVERY = 6 * HOUR

Troubles = dict[str, str | bool | None]
"""What may be wrong, each with its details and its remedy if it is."""

log = logging.getLogger(__name__)


class Monitor:
    def __init__(
        self, core: Core, others: Callable[[], Troubles], tell: Callable[[str], Awaitable[bool]]
    ) -> None:
        """`tell` must need no database, and says whether the message went."""
        self._core, self._others, self._tell = core, others, tell
        self._suspicion, self._retry_backup_at = asyncio.Event(), 0.0
        self._backup_failure: str | None = None
        self._seen: set[str] = set()
        self._told: set[str] = set()
        self.damage: str | None = None

    def suspect(self) -> None:
        """Has the database inspected at once."""
        self._suspicion.set()

    async def inspect(self) -> None:
        self._suspicion.clear()
        if not self.damage and (damage := await asyncio.to_thread(damage_in, self._core.database.path)):
            self.damage = damage
            log.error("The database is damaged (%s). Stop the bot and restore a backup.", damage)

    async def keep_inspecting(self) -> NoReturn:
        async def step() -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._suspicion.wait(), INSPECT_EVERY)
            await self.inspect()

        await run_forever("The inspection of the database", step)

    async def keep_looking(self) -> NoReturn:
        await run_forever("Looking for trouble", self.look, LOOK_EVERY)

    async def look(self) -> None:
        await self._back_up_if_due()
        path, damage = self._core.database.path, self.damage
        free = shutil.disk_usage(path.parent).free
        is_low = free < 2 * backups.room_wanted(path)
        found = self._others() | {
            "The database is damaged": damage and f"Stop the bot and restore a backup. SQLite says: {damage}",
            "The daily backup has failed": self._backup_failure,
            "The disk is running low": is_low and f"{free // backups.MEGABYTE} MB are free.",
        }
        before, self._seen = self._seen, {trouble for trouble in found if found[trouble]}
        for trouble in (self._seen & before) - self._told:
            if await self._tell(f"⚠️ {trouble}. {found[trouble]}"):
                log.warning("%s. %s", trouble, found[trouble])
                self._told.add(trouble)
        for trouble in self._told - self._seen - before:
            if await self._tell(f"✅ Over: {trouble}."):
                self._told.remove(trouble)

    async def _back_up_if_due(self) -> None:
        path, now = self._core.database.path, self._core.clock.now()
        try:
            if now >= self._retry_backup_at and now - backups.latest(path) >= DAY:
                await asyncio.to_thread(backups.add, path, now)
                self._backup_failure = None
        except (OSError, sqlite3.Error, SetupError) as error:
            self._backup_failure, self._retry_backup_at = str(error), now + HOUR


async def resume_if_restored(core: Core) -> None:
    """A copy holds secrets of the dice that may have been revealed since. This precedes any roll."""
    if not await core.database.archive().upkeep.is_copy():
        return
    for table_id in await core.database.archive().upkeep.running_tables():
        async with core.transaction(synced=False) as tx:
            if table := await tx.store.tables.find(table_id):
                await restart_chain(tx, table)
    async with core.transaction() as tx:
        await tx.store.upkeep.adopt_copy()
