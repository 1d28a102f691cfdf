"""Making reviews, behind everything else. All that are under way take turns."""

import asyncio
import time
from weakref import WeakValueDictionary

from bot.actions.core import Core
from bot.actions.review.reviews import keep_review
from bot.domain.events import ReviewFinished, ReviewProgressed, ZipProgressed
from bot.domain.jobs import ReviewJob, SortJob, ZipReviewJob
from bot.domain.review.game import FinishedGame
from bot.workers.study.judging import DEPTH, judge_actions
from bot.workers.threads import WHEN_IDLE, Thread
from engine.review.verdicts import Review
from nets.judges import Judges

PATIENCE = 1.5
"""Seconds of waiting after which progress is shown, and between its steps."""


class Reviewer:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._for_tables, self._for_files = Thread("reviewer", WHEN_IDLE), Thread("file reviewer", WHEN_IDLE)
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
            if await tx.store.jobs.finish(job_id) and (game := await tx.store.games.find(job.game)):
                await tx.queue(SortJob(job.person, game.match_id))
                if job.announce:
                    tx.emit(ReviewFinished(job_id, job))

    async def review_zip(self, job_id: int, job: ZipReviewJob) -> None:
        archive = self._core.database.archive()
        for upload in await archive.uploads.of_file(job.file):
            for game in await archive.games.of_match(upload.id):
                await self._review_once(game.id)
            async with self._core.transaction(synced=False) as tx:
                if not await tx.store.jobs.is_waiting(job_id):
                    return
                await tx.queue(SortJob(job.person, upload.id))
                tx.emit(ZipProgressed(job.person, job.file, is_done=False))
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                tx.emit(ZipProgressed(job.person, job.file, is_done=True))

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
        """From where the judging during play has got to."""
        judge, lines = self._judges(game.transcript.terms.variant), game.transcript.lines
        partial_reviews = self._core.database.archive().partial_reviews
        done, verdicts = await partial_reviews.verdicts(game.match_id, game.number, judge.name, lines)
        thread = self._for_files if game.is_upload else self._for_tables
        async for judged in thread.in_slices(judge_actions(judge, game.transcript, done)):
            verdicts += (item for of_action in judged for item in of_action)
            done += len(judged)
            self._shares[game.id] = done / len(lines)
        async with self._core.transaction() as tx:
            await keep_review(tx, game.id, Review.of(verdicts), judge.name, DEPTH)


async def _is_done_by(moment: float, work: asyncio.Task[None]) -> bool:
    done, _ = await asyncio.wait([work], timeout=max(moment - time.monotonic(), 0))
    return bool(done)
