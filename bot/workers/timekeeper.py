"""The passing of time: alarms, searches, the clubs' quizzes, and the downtime that nobody is charged for."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from typing import NoReturn

from bot.actions.clubs import progress, quizzes
from bot.actions.core import Core, Transaction
from bot.actions.online import advance_pool
from bot.actions.play.clocks import ring_alarm
from bot.domain.clock import HOUR
from bot.store.database import Store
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
        self._ticked = self._beaten = self._swept = 0.0
        self.can_save = True

    @property
    def is_in_service(self) -> bool:
        """Whether a player could move."""
        return self.can_save and self._is_connected()

    async def resume(self) -> None:
        """Before anything else reads the clock."""
        self._ticked = self._beaten = self._core.clock.now()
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
        if self.is_in_service:
            await self._do_what_is_due()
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

    async def _do_what_is_due(self) -> None:
        """Most seconds nothing is, and finding that out takes no lock."""
        core, clock, archive = self._core, self._core.clock, self._core.database.archive()
        while self.is_in_service and (table := await archive.tables.alarmed(clock.running())) is not None:
            await self._ring("table", table, _ring_at_table, lambda store: store.tables.put_off_alarm)
        while await archive.searches.overdue(clock.now()) or await archive.searches.best_pair(clock.now()):
            async with core.transaction() as tx:
                await advance_pool(tx)
        for tournament in await archive.tournaments.alarmed(clock.running()):
            await self._ring(
                "tournament", tournament, progress.ring_alarm, lambda store: store.tournaments.put_off_alarm
            )
        if await archive.clubs.due(clock.now(), clock.now() - quizzes.ASK_AGAIN, 1):
            async with core.transaction() as tx:
                await quizzes.set_some(tx)

    async def _ring(
        self,
        kind: str,
        number: int,
        ring: Callable[[Transaction, int], Awaitable[None]],
        put_off: Callable[[Store], Callable[[int, float], Awaitable[None]]],
    ) -> None:
        """An alarm that fails is put off, so that it starves no other."""
        try:
            async with self._core.transaction() as tx:
                await ring(tx, number)
        except Exception as error:
            report(f"The alarm of {kind} {number}", error)
            async with self._core.database.transaction() as store:
                await put_off(store)(number, self._core.clock.running() + RETRY)


async def _ring_at_table(tx: Transaction, table_id: int) -> None:
    if table := await tx.store.tables.find(table_id):
        await ring_alarm(tx, table)
