"""The passing of time: alarms at the tables, and the downtime that nobody is charged for."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from typing import NoReturn

from bot.actions.core import Core
from bot.actions.play.clocks import ring_alarm
from bot.domain.clock import HOUR
from bot.workers.matchmaker import tend_pool
from bot.workers.organiser import keep_schedule
from bot.workers.retrying import report, run_forever
from bot.workers.sweeper import sweep

TICK = 1.0
BEAT = 5.0
"""Seconds between notes that the bot is up. After a crash, up to this much more counts as downtime."""
SWEEP = HOUR
FROZEN = 30.0
"""A tick this late means that the machine was asleep."""
RETRY = 60.0
"""Seconds before an alarm that failed is rung again."""


class Timekeeper:
    def __init__(self, core: Core, is_connected: Callable[[], bool]) -> None:
        self._core, self._is_connected = core, is_connected
        self._ticked = self._beaten = core.clock.now()
        self._swept = 0.0
        self.can_save = True

    @property
    def is_in_service(self) -> bool:
        """Whether a player could move."""
        return self.can_save and self._is_connected()

    async def resume(self) -> None:
        """Before anything else reads the clock."""
        async with self._core.database.transaction() as store:
            self._core.clock.downtime = await store.upkeep.downtime(self._ticked)
            await store.upkeep.beat(self._ticked, self._core.clock.downtime)

    async def run(self) -> NoReturn:
        async def step() -> None:
            before = time.time()
            await asyncio.sleep(TICK)
            await self.tick(was_awake=time.time() - before < FROZEN)

        await run_forever("The timekeeper", step)

    async def tick(self, was_awake: bool = True) -> None:
        clock, now = self._core.clock, self._core.clock.now()
        if not (was_awake and self.is_in_service):
            clock.downtime += now - self._ticked
        self._ticked = now
        if now - self._beaten >= BEAT:
            await self._beat(now)
        while self.is_in_service and await self._ring_one():
            pass
        if self.is_in_service:
            await tend_pool(self._core)
            await keep_schedule(self._core)
        if now - self._swept >= SWEEP:
            self._swept = now
            await sweep(self._core)

    async def _beat(self, now: float) -> None:
        try:
            async with self._core.database.transaction() as store:
                await store.upkeep.beat(now, self._core.clock.downtime)
        except sqlite3.Error:
            self.can_save = False
            raise
        self.can_save, self._beaten = True, now

    async def _ring_one(self) -> bool:
        now = self._core.clock.running()
        if (table_id := await self._core.database.archive().tables.alarmed(now)) is None:
            return False
        try:
            async with self._core.transaction() as tx:
                if table := await tx.store.tables.find(table_id):
                    await ring_alarm(tx, table)
        except Exception as error:
            report(f"The alarm at table {table_id}", error)
            async with self._core.database.transaction() as store:
                await store.tables.put_off_alarm(table_id, now + RETRY)
        return True
