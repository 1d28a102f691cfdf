"""Making reviews. All that are under way take turns."""

import asyncio

from bot.actions.core import Transaction
from bot.actions.review.reviews import keep_review
from bot.domain.events import ReviewFinished, ReviewProgressed, ZipProgressed
from bot.domain.jobs import ReviewJob, SortJob, ZipReviewJob
from bot.domain.review.game import FinishedGame
from bot.workers.jobs import JobContext, emit
from bot.workers.pool import Lane
from bot.workers.review.judging import DEPTH, Bookmark, judge_slice
from engine.review.verdicts import Review

PATIENCE = 1.5
"""Seconds of waiting after which progress is shown, and between its steps."""


async def review(context: JobContext, job: ReviewJob) -> None:
    missing, told = await context.archive.games.unreviewed(job.game, job.whole_match), None
    shares = dict.fromkeys(missing, 0.0)
    work = asyncio.create_task(_review_games(context, shares))
    try:
        while not (await asyncio.wait([work], timeout=PATIENCE))[0]:
            if job.announce and (share := sum(shares.values()) / max(len(shares), 1)) != told:
                await context.report(emit, ReviewProgressed(context.id, job, told := share))
        await work
    finally:
        work.cancel()

    async def announce(tx: Transaction) -> None:
        if game := await tx.store.games.find(job.game):
            await tx.queue(SortJob(job.person, game.match_id))
            if job.announce:
                tx.emit(ReviewFinished(context.id, job))

    await context.finish(announce)


async def review_zip(context: JobContext, job: ZipReviewJob) -> None:
    async def announce(tx: Transaction, match_id: int) -> None:
        await tx.queue(SortJob(job.person, match_id))
        tx.emit(ZipProgressed(job.person, job.file, is_done=False))

    for upload in await context.archive.uploads.of_file(job.file):
        if await context.is_wanted():
            await _review_games(
                context, {game.id: 0 for game in await context.archive.games.of_match(upload.id)}
            )
            await context.report(announce, upload.id)
    await context.finish(emit, ZipProgressed(job.person, job.file, is_done=True))


async def _review_games(context: JobContext, shares: dict[int, float]) -> None:
    """Notes in `shares` how far each game has got. Two who wait for the same game share the work."""
    games = context.archive.games
    for game_id in shares:
        async with context.limit(("review", game_id)):
            if await games.unreviewed(game_id, whole_match=False) and (game := await games.find(game_id)):
                await _review(context, game, shares)
        shares[game_id] = 1


async def _review(context: JobContext, game: FinishedGame, shares: dict[int, float]) -> None:
    """From where the judging during play has got to."""
    judge, lines = context.judges(game.transcript.terms.variant), game.transcript.lines
    done, verdicts = await context.archive.partial_reviews.verdicts(
        game.match_id, game.number, judge.name, lines
    )
    lane, reached = Lane.BACKGROUND if game.is_upload else Lane.REVIEW, Bookmark(done)
    while reached.done < len(lines):
        judged, reached = await judge_slice(context.pool, lane, judge, game.transcript, reached)
        verdicts += judged
        shares[game.id] = reached.done / len(lines)
    async with context.core.transaction() as tx:
        await keep_review(tx, game.id, Review.of(verdicts), judge.name, DEPTH)
