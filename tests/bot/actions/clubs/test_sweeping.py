"""What becomes of a tournament after its end."""

from bot.domain.clock import DAY
from bot.domain.person import Setup
from bot.workers.sweeper import sweep
from tests.bot.actions.contest import Contest


async def test_a_finished_tournament_stays(do):
    contest = Contest(do, Setup())
    await contest.by_pairing()
    await contest.anna_resigns_the_match()
    await sweep(do.core)
    assert (await contest.tournament()).is_over
    do.now += 31 * DAY
    await sweep(do.core)
    assert (await contest.tournament()).is_over


async def test_a_cancelled_one_is_swept_away_in_time(do):
    contest = Contest(do, Setup())
    await contest.by_pairing()
    await contest.it_is_cancelled()
    await sweep(do.core)
    assert (await contest.tournament()).is_over
    do.now += 31 * DAY
    await sweep(do.core)
    assert await contest.tournament() is None
