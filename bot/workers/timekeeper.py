"""The passing of time: alarms at the tables, and the downtime that nobody is charged for."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from typing import NoReturn

from bot.club.absence import ring
from bot.club.club import Club
from bot.workers.steady import report, steadily

TICK = 1.0
BEAT = 5.0
"""Seconds between notes that the bot is up. After a crash, up to this much more counts as downtime."""
SWEEP = 3600.0
FROZEN = 30.0
"""A tick this late means that the machine was asleep."""
RETRY = 60.0
"""Seconds before an alarm that failed is rung again."""


class Timekeeper:
    def __init__(self, club: Club, connected: Callable[[], bool]) -> None:
        self._club, self._connected = club, connected
        self._ticked = self._beaten = club.clock.now()
        self._swept = 0.0
        self._can_save = True

    @property
    def in_service(self) -> bool:
        """Whether a player could move."""
        return self._can_save and self._connected()

    async def resume(self) -> None:
        """Before anything else reads the clock."""
        async with self._club.database.transaction() as store:
            self._club.clock.downtime = await store.upkeep.downtime(self._ticked)
            await store.upkeep.beat(self._ticked, self._club.clock.downtime)

    async def run(self) -> NoReturn:
        async def step() -> None:
            before = time.time()
            await asyncio.sleep(TICK)
            await self.tick(was_awake=time.time() - before < FROZEN)

        await steadily("The timekeeper", step)

    async def tick(self, was_awake: bool = True) -> None:
        clock, now = self._club.clock, self._club.clock.now()
        if not (was_awake and self.in_service):
            clock.downtime += now - self._ticked
        self._ticked = now
        if now - self._beaten >= BEAT:
            await self._beat(now)
        if now - self._swept >= SWEEP:
            self._swept = now
            await self._sweep(now)
        while self.in_service and await self._ring_one():
            pass

    async def _beat(self, now: float) -> None:
        try:
            async with self._club.database.transaction() as store:
                await store.upkeep.beat(now, self._club.clock.downtime)
        except sqlite3.OperationalError:
            self._can_save = False
            raise
        self._can_save, self._beaten = True, now

    async def _sweep(self, now: float) -> None:
        async with self._club.database.transaction() as store:
            await store.upkeep.sweep(now)
        await self._club.database.empty_log()

    async def _ring_one(self) -> bool:
        now, table_id = self._club.clock.running(), None
        try:
            async with self._club.change() as change:
                table_id = await change.store.tables.alarmed(now)
                if table_id and (table := await change.store.tables.find(table_id)) and table.alarm:
                    await ring(change, table, table.alarm)
        except Exception as error:
            if table_id is None:
                raise
            report(f"The alarm at table {table_id}", error)
            async with self._club.database.transaction() as store:
                await store.tables.put_off_alarm(table_id, now + RETRY)
        return table_id is not None
