"""Making reviews, one game at a time, behind everything else."""

import asyncio
import logging
import sqlite3
from functools import partial

from bot.club.club import Change, Club
from bot.screens.review import summary
from bot.screens.screen import Screen
from bot.table.finished import FinishedGame
from bot.table.jobs import ReviewJob
from bot.workers.steady import steadily
from bot.workers.threads import WHEN_IDLE, one_thread
from engine.review.reviewer import judge_moments
from engine.review.verdicts import Decision, Luck, Review
from nets.judges import Judges

PATIENCE = 1.5
"""Seconds of waiting after which progress is shown, and between its steps."""

log = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, club: Club, judges: Judges) -> None:
        self._club, self._judges = club, judges
        self._thread = one_thread("reviewer", WHEN_IDLE)
        self._work, self._stopped = asyncio.Event(), False
        self._shares: dict[int, float] = {}
        """How far each job that has begun has got."""
        self._shown: dict[int, object] = {}
        """The jobs that were waiting at the last look, with the share that their readers were last told."""
        club.database.listeners.append(lambda news: self._work.set() if news.jobs else None)

    async def run(self) -> None:
        try:
            await asyncio.gather(
                steadily("A review", self._review_next), steadily("Progress", self._show_progress)
            )
        finally:
            self._stopped = True

    async def _review_next(self) -> None:
        self._work.clear()
        async with self._club.database.reading() as store:
            waiting = await store.jobs.waiting(reviews=True, most=1)
        for job_id, job in waiting.items():
            assert isinstance(job, ReviewJob)
            try:
                await self._advance(job_id, job)
            except sqlite3.OperationalError:
                raise
            except Exception:
                log.exception("Game %d could not be reviewed", job.game_id)
                await self._give_up(job_id, job)
        if not waiting:
            await self._work.wait()

    async def _advance(self, job_id: int, job: ReviewJob) -> None:
        """Review one more game, then let the next job have its turn: a long file holds nobody up."""
        async with self._club.database.reading() as store:
            reviewed = await store.games.reviewed(job.game_id, job.whole_match)
            missing = [game_id for game_id, done in reviewed.items() if not done]
            game = await store.games.find(missing[0]) if missing else None
        review = None
        if game:
            work = partial(self._review, game, job_id, len(reviewed) - len(missing), len(reviewed))
            review = await asyncio.get_running_loop().run_in_executor(self._thread, work)
        async with self._club.change() as change:
            if review:
                await _keep(change, missing[0], review)
            if not all((await change.store.games.reviewed(job.game_id, job.whole_match)).values()):
                await change.store.jobs.send_to_back(job_id)
            elif await change.store.jobs.finish(job_id):
                self._shares.pop(job_id, None)
                await _deliver(change, job_id, job)

    async def _give_up(self, job_id: int, job: ReviewJob) -> None:
        self._shares.pop(job_id, None)
        async with self._club.change() as change:
            await change.store.jobs.finish(job_id)
            for reader in job.readers:
                if await change.store.people.find(reader):
                    await change.store.letters.post(
                        reader, Screen((await change.words_of(reader))("apology"))
                    )

    def _review(self, game: FinishedGame, job_id: int, done: int, games: int) -> Review:
        items: list[Decision | Luck] = []
        for item in judge_moments(
            self._judges(game.sheet.terms.variant), game.sheet.game, hinted=game.hinted
        ):
            if self._stopped:
                raise asyncio.CancelledError
            items.append(item)
            self._shares[job_id] = (done + item.index / len(game.sheet.lines)) / games
        return Review.of(items)

    async def _show_progress(self) -> None:
        await asyncio.sleep(PATIENCE)
        async with self._club.database.reading() as store:
            waiting = await store.jobs.waiting(reviews=True)
        before, self._shown = self._shown, {}
        for job_id, job in waiting.items():
            share = self._shares.get(job_id)
            self._shown[job_id] = share if job_id in before else "nothing"
            if job_id in before and before[job_id] != share and isinstance(job, ReviewJob) and job.readers:
                async with self._club.change() as change:
                    await _tell_progress(change, job_id, job, share)


async def _keep(change: Change, game_id: int, review: Review) -> None:
    if game := await change.store.games.find(game_id):
        await change.store.games.save_review(game_id, review)
        for side, seat in enumerate(game.seats):
            if seat.person and game.sides_of(seat.person) == [side]:
                await change.store.results.count_review(game_id, review, seat.person, side)


async def _deliver(change: Change, job_id: int, job: ReviewJob) -> None:
    game = await change.store.games.find(job.game_id)
    if game is None:
        return
    games = await change.store.games.of_series(game.series) if job.whole_match else [game]
    for reader in filter(game.sides_of, job.readers):
        screen = summary.summary(games, await change.store.people.get(reader))
        await change.store.letters.post(reader, screen, _slot(job_id))


async def _tell_progress(change: Change, job_id: int, job: ReviewJob, share: float | None) -> None:
    if await change.store.jobs.is_waiting(job_id) and (game := await change.store.games.find(job.game_id)):
        for reader in filter(game.sides_of, job.readers):
            screen = summary.in_progress(game, await change.store.people.get(reader), share)
            await change.store.letters.post(reader, screen, _slot(job_id))


def _slot(job_id: int) -> str:
    return f"review:{job_id}"
