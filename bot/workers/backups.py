"""The daily copy of the database."""

import asyncio
import sqlite3

from bot.actions.core import Core
from bot.actions.play.dice import restart_chain
from bot.domain.clock import DAY, HOUR
from bot.settings import SetupError
from bot.store import backups


class DailyBackup:
    def __init__(self, core: Core) -> None:
        self._core, self._retry_at = core, 0.0
        self.failure: str | None = None
        """Why the last try failed."""

    async def make_if_due(self) -> None:
        path, now = self._core.database.path, self._core.clock.now()
        try:
            if now >= self._retry_at and now - backups.latest(path) >= DAY:
                await asyncio.to_thread(backups.add, path, now)
                self.failure = None
        except (OSError, sqlite3.Error, SetupError) as error:
            self.failure, self._retry_at = str(error), now + HOUR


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
