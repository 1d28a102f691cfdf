"""What happens in clubs when its time comes: reminders, deadlines, the daily puzzle."""

from bot.actions.clubs import progress, quizzes
from bot.actions.core import Core
from bot.workers.retrying import report

RETRY = 60.0
"""Seconds before an alarm that failed is rung again."""


async def keep_schedule(core: Core) -> None:
    archive, now = core.database.archive(), core.clock.now()
    for tournament in await archive.tournaments.alarmed(core.clock.running()):
        try:
            async with core.transaction() as tx:
                await progress.ring_alarm(tx, tournament)
        except Exception as error:
            report(f"The alarm of tournament {tournament}", error)
            async with core.database.transaction() as store:
                await store.tournaments.put_off_alarm(tournament, core.clock.running() + RETRY)
    if await archive.clubs.due(now, now - quizzes.ASK_AGAIN, 1):
        async with core.transaction() as tx:
            await quizzes.set_some(tx)
