"""Looking for damage in the database."""

import asyncio
import logging
from pathlib import Path
from typing import NoReturn

from bot.domain.clock import HOUR
from bot.store.file import damage_in
from bot.workers.retrying import run_forever

EVERY = 6 * HOUR

log = logging.getLogger(__name__)


class Inspector:
    def __init__(self, database: Path) -> None:
        self._database, self._suspicion = database, asyncio.Event()
        self.damage: str | None = None

    def suspect(self) -> None:
        """Has the file inspected at once."""
        self._suspicion.set()

    async def inspect(self) -> None:
        self._suspicion.clear()
        if not self.damage and (damage := await asyncio.to_thread(damage_in, self._database)):
            self.damage = damage
            log.error("The database is damaged (%s). Stop the bot and restore a backup.", damage)

    async def run(self) -> NoReturn:
        async def step() -> None:
            timer = asyncio.get_running_loop().call_later(EVERY, self.suspect)
            await self._suspicion.wait()
            timer.cancel()
            await self.inspect()

        await run_forever("The inspection of the database", step)
