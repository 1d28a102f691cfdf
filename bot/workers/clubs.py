"""Pairing a Swiss round."""

from bot.actions.clubs.progress import begin_round
from bot.domain.jobs import DrawJob
from bot.domain.refusals import Cause, Refusal
from bot.workers.jobs import JobContext
from bot.workers.pool import Lane


async def draw_round(context: JobContext, job: DrawJob) -> None:
    async with context.core.database.reading() as store:
        seen = await store.tournaments.find(job.tournament)
    if seen is None:
        raise Refusal(Cause.GONE)
    drawn = await context.pool.run(Lane.REQUEST, seen.next_draw) if seen.awaits_draw else []
    await context.finish(begin_round, seen, drawn)
