"""The computer's seat: its moves, its hints, its answer to a resignation, its verdict on a drill."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NoReturn

from bot.club.boards import board_slot, redraw_all
from bot.club.club import Change, Club
from bot.club.tables import act, decline_offer
from bot.screens.review.move import judged_drill
from bot.screens.review.study import Study
from bot.store.sql import News
from bot.table.table import Answer, Table
from bot.workers.steady import Backoff, report
from bot.workers.threads import SOON, one_thread
from engine.match.actions import Resign
from engine.review.reviewer import weigh
from engine.review.verdicts import Decision
from engine.search.players import Master, decide, player_at
from engine.search.resignation import accepts_resignation
from nets.judges import Judges

Conclusion = Callable[[Change, Table], Awaitable[None]]


class Computer:
    def __init__(self, club: Club, judges: Judges) -> None:
        self._club, self._judges = club, judges
        self._tables: asyncio.Queue[int] = asyncio.Queue()
        self._troubled: defaultdict[int, Backoff] = defaultdict(Backoff)
        self._thread = one_thread("computer", SOON)
        club.database.listeners.append(self._hear)

    async def run(self) -> NoReturn:
        async with self._club.database.reading() as store:
            self._hear(News(tables=set(await store.tables.for_computer())))
        while True:
            await self._serve_next()

    def _hear(self, news: News) -> None:
        for table_id in news.tables:
            self._tables.put_nowait(table_id)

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
        async with self._club.database.reading() as store:
            table = await store.tables.find(table_id)
        if not table or not table.computer_to_act:
            return
        conclude = await asyncio.get_running_loop().run_in_executor(self._thread, self._think, table)
        async with self._club.change() as change:
            now = await change.store.tables.find(table_id)
            if now and now.computer_to_act and (now.actions, now.offer) == (table.actions, table.offer):
                await conclude(change, now)

    def _think(self, table: Table) -> Conclusion:
        match, judge = table.match, self._judges(table.sheet.terms.variant)
        if table.drill and table.drill.answer:
            return partial(_judge_drill, answer=weigh(judge, match, table.drill.answer.action))
        if offer := table.offer:
            accepted = accepts_resignation(judge, match, offer.side, offer.margin)
            return partial(act, action=Resign(offer.side, offer.margin)) if accepted else decline_offer
        if level := table.seats[match.decider].level:
            return partial(act, action=decide(player_at(level, judge, self._club.random), match))
        return partial(_give_hint, hint=Answer.of(decide(Master(judge), match)))


async def _give_hint(change: Change, table: Table, hint: Answer) -> None:
    await change.store.tables.save(table := replace(table, hint=hint))
    await redraw_all(change, table)


async def _judge_drill(change: Change, table: Table, answer: Decision) -> None:
    store, drill, (person,) = change.store, table.drill, table.people
    assert drill
    await store.tables.clear_drill(person)
    if game := await store.games.find(drill.game_id):
        study = Study(game, await store.people.get(person))
        if not (answer := study.as_reviewed(drill.decision, answer)).mark:
            await store.results.solve_blunder(person, drill.game_id, drill.decision)
        screen = judged_drill(study, drill.decision, answer, await store.results.blunders_left(person))
        await store.letters.post(person, screen, board_slot(table))
