"""The passing of time: alarms at the tables, and the downtime that nobody is charged for."""

import asyncio
from collections.abc import Callable
from typing import NoReturn

from bot.club.absence import ring
from bot.club.club import Club
from bot.workers.steady import steadily

TICK = 1.0
BEAT = 5.0
"""Seconds between notes that the bot is up. After a crash, up to this much more counts as downtime."""
SWEEP = 3600.0


class Timekeeper:
    def __init__(self, club: Club, in_service: Callable[[], bool]) -> None:
        self._club, self._in_service = club, in_service
        self._ticked = self._beaten = club.clock.now()
        self._swept = 0.0

    async def resume(self) -> None:
        """Before anything else reads the clock."""
        async with self._club.database.transaction() as store:
            self._club.clock.downtime = await store.upkeep.downtime(self._ticked)
            await store.upkeep.beat(self._ticked, self._club.clock.downtime)

    async def run(self) -> NoReturn:
        async def step() -> None:
            await asyncio.sleep(TICK)
            await self.tick()

        await steadily("The timekeeper", step)

    async def tick(self) -> None:
        clock, now = self._club.clock, self._club.clock.now()
        if not self._in_service():
            clock.downtime += now - self._ticked
        self._ticked = now
        if now - self._beaten >= BEAT:
            await self._beat(now)
        while self._in_service() and await self._ring_one():
            pass

    async def _beat(self, now: float) -> None:
        async with self._club.database.transaction() as store:
            await store.upkeep.beat(now, self._club.clock.downtime)
            if now - self._swept >= SWEEP:
                await store.upkeep.sweep(now)
                self._swept = now
        self._beaten = now

    async def _ring_one(self) -> bool:
        async with self._club.change() as change:
            table = await change.store.tables.alarmed(self._club.clock.running())
            if table and table.alarm:
                await ring(change, table, table.alarm)
            return table is not None
