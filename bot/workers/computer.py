"""The computer's seat: its moves, its hints, its answer to a resignation, its word as a tutor."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from bot.actions.core import Core, Transaction
from bot.actions.play.flow import act
from bot.actions.play.moving import give_hint
from bot.actions.play.resigning import settle_offer
from bot.actions.play.tutor import pass_judgement
from bot.domain.events import Event, TableEvent
from bot.domain.play.moves import choice_of, move_of
from bot.domain.play.table import Table
from bot.workers.retrying import Backoff, report
from bot.workers.study.judging import DEPTH
from bot.workers.threads import SOON, Thread
from engine.review.reviewer import weigh
from engine.review.verdicts import Mark
from engine.search.players import Master, decide, player_at
from engine.search.resignation import accepts_resignation
from nets.judges import Judges

Conclusion = Callable[[Transaction, Table], Awaitable[None]]


class Computer:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._tables: asyncio.Queue[int] = asyncio.Queue()
        self._troubled: defaultdict[int, Backoff] = defaultdict(Backoff)
        self._thread = Thread("computer", SOON)
        core.listeners.append(self._hear)

    async def run(self) -> NoReturn:
        for table_id in await self._core.database.archive().tables.for_computer():
            self._tables.put_nowait(table_id)
        while True:
            await self._serve_next()

    def _hear(self, event: Event) -> None:
        if isinstance(event, TableEvent) and event.table.awaits_computer:
            self._tables.put_nowait(event.table.id)

    async def _serve_next(self) -> None:
        """A table that fails waits by itself, while the others are served."""
        table_id, loop = await self._tables.get(), asyncio.get_running_loop()
        try:
            await self._serve(table_id)
            self._troubled.pop(table_id, None)
        except Exception as error:
            report(f"The computer at table {table_id}", error)
            loop.call_later(self._troubled[table_id].next_pause(), self._tables.put_nowait, table_id)

    async def _serve(self, table_id: int) -> None:
        async with self._core.database.reading() as store:
            table = await store.tables.find(table_id)
        if not table or not table.awaits_computer:
            return
        conclude = await self._thread.run(partial(self._think, table))
        async with self._core.transaction() as tx:
            now = await tx.store.tables.find(table_id)
            if now and now.awaits_computer and _question(now) == _question(table):
                await conclude(tx, now)

    def _think(self, table: Table) -> Conclusion:
        match, judge = table.match, self._judges(table.terms.variant)
        for offer in table.offers:
            accept = accepts_resignation(judge, match, offer.side, offer.margin)
            return partial(settle_offer, offer=offer, accept=accept)
        if level := table.seats[match.decider].level:
            return partial(act, action=move_of(decide(player_at(level, judge, self._core.random), match)))
        if table.held and table.awaits_tutor:
            verdict = weigh(judge, match, choice_of(table.held), DEPTH)
            return partial(pass_judgement, is_blunder=verdict.mark is Mark.BLUNDER)
        return partial(give_hint, hint=move_of(decide(Master(judge), match)))


def _question(table: Table) -> object:
    return table.version, table.offers, table.held
