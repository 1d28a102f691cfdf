"""Making reviews, behind everything else. All that are under way take turns."""

import asyncio
import time
from collections.abc import Iterator
from functools import partial
from weakref import WeakValueDictionary

from bot.actions.core import Core
from bot.actions.study.reviews import keep_review
from bot.domain.events import ReviewFinished, ReviewProgressed
from bot.domain.jobs import ReviewJob
from bot.domain.study.exercise import Exercise, Source, position_before
from bot.domain.study.game import FinishedGame
from bot.workers.threads import WHEN_IDLE, Thread
from engine.review.reviewer import judge_moments
from engine.review.verdicts import Decision, Luck, Mark, Review
from nets.judges import Judges

DEPTH = 1
PATIENCE = 1.5
"""Seconds of waiting after which progress is shown, and between its steps."""


class Reviewer:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._thread = Thread("reviewer", WHEN_IDLE)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By game, so that two who wait for the same one share the work."""
        self._shares: dict[int, float] = {}
        """How far each game that is under way has got."""

    async def review(self, job_id: int, job: ReviewJob) -> None:
        missing = await self._core.database.archive().games.unreviewed(job.game, job.whole_match)
        next_look, told = time.monotonic() + PATIENCE, None
        for done, game_id in enumerate(missing):
            work = asyncio.create_task(self._review_once(game_id))
            try:
                while not await _is_done_by(next_look, work):
                    if (share := (done + self._shares.get(game_id, 0)) / len(missing)) != told:
                        await self._tell(job_id, job, told := share)
                    next_look = time.monotonic() + PATIENCE
                await work
            finally:
                work.cancel()
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id) and job.announce:
                tx.emit(ReviewFinished(job_id, job))

    async def _tell(self, job_id: int, job: ReviewJob, share: float) -> None:
        if job.announce:
            async with self._core.transaction(synced=False) as tx:
                if await tx.store.jobs.is_waiting(job_id):
                    tx.emit(ReviewProgressed(job_id, job, share))

    async def _review_once(self, game_id: int) -> None:
        games = self._core.database.archive().games
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            if await games.unreviewed(game_id, whole_match=False) and (game := await games.find(game_id)):
                try:
                    await self._review(game)
                finally:
                    self._shares.pop(game_id, None)

    async def _review(self, game: FinishedGame) -> None:
        items: list[Decision | Luck] = []
        async for judged in self._thread.in_slices(self._judged(game)):
            items += judged
            self._shares[game.id] = items[-1].index / len(game.transcript.lines)
        review, judge = Review.of(items), self._judges(game.transcript.terms.variant)
        blunders = await self._thread.run(partial(_blunders, game, review))
        async with self._core.transaction() as tx:
            await keep_review(tx, game.id, review, judge.name, DEPTH, blunders)

    def _judged(self, game: FinishedGame) -> Iterator[Decision | Luck]:
        yield from judge_moments(self._judges(game.transcript.terms.variant), game.transcript.game, DEPTH)


async def _is_done_by(moment: float, work: asyncio.Task[None]) -> bool:
    done, _ = await asyncio.wait([work], timeout=max(moment - time.monotonic(), 0))
    return bool(done)


def _blunders(game: FinishedGame, review: Review) -> list[Exercise]:
    """Those of the people who held one seat each, to be practised."""
    moments = list(game.transcript.game.moments())
    return [
        Exercise(
            0, person, position_before(moments, made.index), made, Source(game.id, number, game.seats), due=0
        )
        for number, made in enumerate(review.decisions)
        if made.counted and made.mark is Mark.BLUNDER
        if (person := game.seats[made.side].person) and game.sides_of(person) == [made.side]
    ]
