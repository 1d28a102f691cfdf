"""Who is paired with whom, and when."""

from bot.actions.lobby.people import arrive
from bot.actions.online import advance_pool, confirm, search
from bot.domain.online import Rating
from engine.rules.position import Variant


async def look(do, points):
    """Somebody with this rating, which is their id too, starts to search."""
    await do(arrive, points, str(points), "en")
    await do(lambda tx: tx.store.ratings.save(points, Variant.SHORT, Rating(points, 500)))
    await do(search, points, Variant.SHORT)
    return points


async def wait(do, seconds):
    do.now += seconds
    await do(advance_pool)


async def opponents_of(do, person):
    return [table.opponent_of(person) for table in await do.core.database.archive().tables.running(person)]


async def test_the_closest_rating_is_preferred_and_the_search_widens_with_the_wait(do):
    low, high, near, far = [await look(do, points) for points in (1300, 1560, 1440, 1800)]
    assert await opponents_of(do, near) == [high]
    await wait(do, 34)
    assert await opponents_of(do, low) == []
    await wait(do, 1)
    assert await opponents_of(do, low) == [far]


async def test_who_passes_a_minute_while_the_other_answers_confirms_too(do):
    first = await look(do, 1500)
    await wait(do, 40)
    far = await look(do, 2400)
    await wait(do, 35)
    await wait(do, 30)
    await do(confirm, first)
    assert await opponents_of(do, first) == []
    await do(confirm, far)
    assert await opponents_of(do, first) == [far]
