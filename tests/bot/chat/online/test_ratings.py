"""Rated games, and the list of the best."""

from bot.domain.online import Rating
from engine.rules.position import Variant
from tests.bot.club import labels, resign, seat_friends


async def seat_in_group(club, host, guest, terms=""):
    group = club.stand_in.group("Club")
    for person in (host, guest):
        await person.say("/start")
    await host.say(f"/play {terms}", chat=group)
    await guest.press(group.messages[-1], group.messages[-1].keyboard[0][0]["callback_data"])
    return group


async def rating_of(person, variant=Variant.SHORT):
    async with person.club.store() as store:
        return await store.ratings.get(person.id, variant)


async def listed(club):
    async with club.store() as store:
        return [(line.place, line.name) for line in await store.ratings.best(Variant.SHORT, 10)]


async def test_a_game_in_a_group_is_rated_in_its_own_game_and_shows_the_change(club, anna):
    boris = club.person("Борис", "ru")
    group = await seat_in_group(club, anna, boris, "long")
    assert anna.saw("Rating: Anna 1500 · Борис 1500")
    await resign(anna)
    assert anna.saw("Rating: Anna 1490 (−10.0) · Борис 1510 (+10.0)")
    assert boris.saw("Рейтинг: Борис 1510 (+10,0) · Anna 1490 (−10,0)")
    assert any("1510 (+10.0)" in message.text for message in group.messages)
    assert (await rating_of(boris, Variant.LONG), await rating_of(boris)) == (Rating(1510, 1), Rating())


async def test_games_by_link_and_with_the_computer_are_not_rated(club, anna, boris):
    await seat_friends(anna, boris)
    await resign(anna)
    await anna.say("/play easy")
    await resign(anna)
    assert not anna.saw("Rating") and await listed(club) == []


async def test_the_list_shows_the_best_and_one_can_stay_off_it(club, anna, boris):
    assert "Nobody is on this list" in (await anna.say("/top")).text
    await seat_in_group(club, anna, boris)
    await resign(boris)
    shown = await boris.say("/top")
    assert shown.photo and "1490, with experience 1" in shown.text and "place: 2" in shown.text
    await anna.say("/top")
    await anna.tap("Hide me")
    assert "stay off the list" in anna.last.text and "List me" in labels(anna.last)
    assert await listed(club) == [(1, "Boris")]
    await anna.tap("List me")
    assert await listed(club) == [(1, "Anna"), (2, "Boris")]
    await anna.tap("Long nardy")
    assert "You start at 1500" in anna.last.text
    assert "/top long" in (await anna.say("/top chess")).text
