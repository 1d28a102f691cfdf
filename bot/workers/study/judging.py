"""Judging a game's actions, as far as possible while it is still being played."""

import asyncio
import time
from collections.abc import Iterator
from itertools import islice
from typing import NoReturn

from bot.actions.core import Core
from bot.domain.events import Event, TableMoved
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.workers.retrying import run_forever
from bot.workers.threads import LOAD, WHEN_IDLE, Thread
from engine.review.reviewer import judge_moment
from engine.review.verdicts import Decision, Luck, Review
from engine.search.judge import Judge
from nets.judges import Judges

DEPTH = 1
LULL = 0.25
"""Seconds for which a table is left alone after a move, so that the reply and the drawing come first."""

Verdicts = list[Decision | Luck]


def judge_actions(judge: Judge, transcript: Transcript, first: int) -> Iterator[Verdicts]:
    """Those on each action from number `first` on."""
    game = transcript.game
    for index, (match, action) in islice(enumerate(game.moments()), first, None):
        yield list(judge_moment(judge, match, action, index, DEPTH, index in game.hinted, game.first_tries))


class LiveJudge:
    """What it finds is only stored. Nothing reads it until the game is over."""

    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._thread = Thread("live judge", WHEN_IDLE)
        self._behind: dict[int, tuple[float, Table]] = {}
        """The tables with actions to judge, each with the time of its turn, the earliest first."""
        self._woken = asyncio.Event()
        core.listeners.append(self._hear)

    async def run(self) -> NoReturn:
        await run_forever("Judging running games", self._serve_next)

    def _hear(self, event: Event) -> None:
        if isinstance(event, TableMoved):
            self._behind.pop(event.table.id, None)
            if event.table.is_in_game:
                self._behind[event.table.id] = time.monotonic() + LULL, event.table
                self._woken.set()

    async def _serve_next(self) -> None:
        if not self._behind:
            self._woken.clear()
            await self._woken.wait()
            return
        due, table = next(iter(self._behind.values()))
        # A busy bot keeps what time it has for the games that are over.
        if (wait := 1 if LOAD.is_high else due - time.monotonic()) > 0:
            await asyncio.sleep(wait)
            return
        del self._behind[table.id]
        if not await self._judge_some(table):
            self._behind.setdefault(table.id, (due, table))

    async def _judge_some(self, table: Table) -> bool:
        """One slice, after which the next table has its turn. True once nothing is left."""
        judge, lines = self._judges(table.terms.variant), table.transcript.lines
        game = table.id, table.game, judge.name
        first = await self._core.database.archive().partial_reviews.count(*game, lines)
        judged = await self._thread.slice_of(judge_actions(judge, table.transcript, first))
        if judged:
            part = Review.of(item for verdicts in judged for item in verdicts)
            async with self._core.transaction(synced=False) as tx:
                await tx.store.partial_reviews.add(*game, first, lines[first : first + len(judged)], part)
        return first + len(judged) == len(lines)
