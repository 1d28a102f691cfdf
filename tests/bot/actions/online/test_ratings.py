"""What a match in a club does to the ratings."""

from bot.actions.lobby.forgetting import erase_some, forget
from bot.domain.events import MatchFinished
from bot.domain.online import Rating
from bot.domain.person import Setup
from engine.match.terms import Scoring
from engine.rules.position import Variant
from tests.bot.actions.contest import Contest
from tests.bot.actions.doing import ANNA, BORIS


async def seated(do, **setup):
    await (contest := Contest(do, Setup(Variant.SHORT, **setup))).by_invite()
    return contest


async def rating_of(do, person):
    return await do.core.database.archive().ratings.get(person, Variant.SHORT)


async def test_a_match_is_rated_once_at_its_end_by_its_length(do):
    contest = await seated(do, scoring=Scoring.SIMPLE, length=3)
    await contest.boris_resigns_the_game()
    assert await rating_of(do, BORIS) == Rating()
    await contest.anna_resigns_the_match()
    table = await contest.table()
    async with do.core.transaction() as tx:
        tx.emit(MatchFinished(table, await tx.store.games.last_of(table.id)))
    assert await rating_of(do, BORIS) == Rating(1500 + 10 * 3**0.5, 3)


async def test_being_forgotten_erases_ones_ratings_and_costs_the_opponent_nothing(do):
    await (await seated(do)).anna_resigns_the_match()
    await seated(do)
    await do(forget, BORIS, None)
    while not await do(erase_some, BORIS):
        pass
    assert await rating_of(do, ANNA) == Rating(1490, 1).after(Rating(1510), 1, True)
    assert await rating_of(do, BORIS) == Rating()
    kept = "SELECT count(coalesce(rating, rating_change)) FROM seats WHERE person_id IS NULL"
    assert await do.core.database.archive().ratings.sql.value(kept) == 0
