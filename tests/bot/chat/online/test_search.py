"""Finding an opponent."""

import pytest

from bot.domain import limits
from bot.domain.clock import HOUR, MINUTE
from bot.domain.online import Rating
from bot.domain.play.timer import TimeControl
from engine.rules.position import Variant
from tests.bot.club import data_of, labels, resign


async def rated(club, name, points):
    person = club.person(name)
    await person.say("/start")
    async with club.store() as store:
        await store.ratings.save(person.id, Variant.SHORT, Rating(points, 500))
    return person


async def meet(*people, words="online"):
    for person in people:
        await person.say(f"/play {words}")


async def opponent_of(person):
    table = await person.table()
    return table.opponent_of(person.id) if table and table.is_running else None


async def test_one_tap_finds_a_person_for_a_rated_game_on_the_clock(club, anna):
    boris = club.person("Борис", "ru")
    menu = await anna.say("/start")
    assert [len(row) for row in menu.keyboard] == [1, 1, 1, 2, 2]
    await anna.tap("Backgammon ⇄")
    await anna.tap("Find an opponent")
    assert "Nobody else is looking" in anna.last.text and "Long nardy" in anna.last.text
    await boris.say("/play длинные нарды онлайн")
    table = await anna.table()
    assert (table.people, table.is_rated) == ([anna.id, boris.id], True)
    assert (table.terms.variant, table.timer.control) == (Variant.LONG, TimeControl.MOVE)
    assert not anna.saw("An opponent is found").keyboard and boris.saw("Anna 1500 · Борис 1500")


async def test_a_stranger_learns_neither_username_nor_id(club, anna):
    blank = type(anna)(club, club.stand_in.user("\u200e", username="secret_name"))
    await meet(anna, blank)
    await resign(blank)
    seen = str([message.json() for message in anna.inbox])
    assert "wins" in seen and "secret_name" not in seen and str(blank.id) not in seen


async def test_the_two_games_have_a_pool_each_and_nobody_meets_themselves(club, anna, boris):
    await meet(anna, anna, words="short online")
    await meet(boris, words="long online")
    await club.wait(30)
    assert await anna.table() is None
    await boris.tap("Look for backgammon instead")
    assert await opponent_of(anna) == boris.id
    assert "already playing" in (await anna.say("/play online")).text


async def test_who_waits_for_a_closer_rating_is_told_so_and_is_seated_in_time(club):
    low, far = [await rated(club, str(points), points) for points in (1300, 1800)]
    await meet(low, far)
    assert "ratings are far apart" in far.last.text
    await club.wait(35)
    assert await opponent_of(low) == far.id


async def test_who_has_waited_over_a_minute_is_called_aloud_and_confirms(club, anna, boris):
    await meet(anna)
    await anna.tap("Play the computer meanwhile")
    assert anna.saw("Beginner bot")
    await club.wait(MINUTE + 1)
    await meet(boris)
    assert "Are you ready?" in anna.last.text and not anna.last.silent and "Boris" not in anna.last.text
    assert "asking if they are still here" in boris.last.text and await boris.table() is None
    await club.restart()
    await anna.tap("Ready")
    assert await opponent_of(anna) == boris.id
    assert "search is over" in await anna.press(anna.last, "ready")


@pytest.mark.parametrize("how", ["silence", "cancelling", "switching", "blocking", "forgetting"])
async def test_when_the_other_does_not_come_the_search_goes_on(club, anna, boris, how):
    await meet(anna)
    await club.wait(2 * MINUTE)
    await meet(boris)
    match how:
        case "silence":
            await club.wait(45)
            assert "did not answer in time" in anna.last.text
        case "cancelling":
            await anna.tap("Cancel the search")
        case "switching":
            await meet(anna, words="long online")
        case "blocking":
            anna.user.block()
            await club.settle()
        case "forgetting":
            await anna.say("/forget")
            await anna.tap("Erase me")
    assert "did not sit down" in boris.last.text
    await meet(clara := club.person("Clara"))
    assert await opponent_of(boris) == clara.id


async def test_a_search_ends_after_ten_minutes_and_also_while_the_bot_is_down(club, anna, boris):
    await meet(anna)
    await club.wait(10 * MINUTE - 1)
    assert "Cancel the search" in labels(anna.last)
    await club.wait(1)
    assert "Nobody came in ten minutes" in anna.last.text
    await anna.tap("Search again")
    await club.restart(down_for=HOUR)
    await meet(boris)
    assert "Nobody else is looking" in boris.last.text


async def test_the_computer_meanwhile_is_one_game_however_often_it_is_asked_for(club, anna):
    await meet(anna)
    search = anna.last
    for _ in range(2):
        await anna.tap("meanwhile", search)
    async with club.store() as store:
        assert await store.tables.count_running(anna.id) == 1
    await anna.tap("Cancel the search", search)
    assert "search is stopped" in search.text


async def test_who_has_no_room_left_is_not_seated(club, anna, boris, monkeypatch):
    monkeypatch.setattr(limits, "RUNNING_TABLES", 1)
    await meet(anna)
    await anna.tap("meanwhile")
    await meet(boris)
    assert "too many games" in anna.last.text and "Cancel the search" in labels(boris.last)


@pytest.mark.parametrize(
    "words", ["online 7", "online cube", "online live", "online friend", "online strong"]
)
async def test_other_terms_are_refused_with_the_reason(anna, words):
    assert "same terms" in (await anna.say(f"/play {words}")).text


async def test_somebody_refused_is_never_met_again_unless_that_is_undone(club, anna, boris):
    await meet(anna, boris)
    await resign(boris)
    await boris.tap("Rematch")
    await anna.tap("Never meet again")
    undo = anna.last
    assert "no longer here" in await anna.tap("Rematch")
    for person in (anna, boris):
        await person.tap("New opponent")
    await club.wait(50)
    assert "Nobody else is looking" in boris.last.text and await opponent_of(anna) is None
    await anna.tap("Undo", undo)
    await club.wait(1)
    assert await opponent_of(anna) == boris.id


async def test_refusing_somebody_parts_the_two_even_while_they_are_held_for_each_other(club, anna, boris):
    await meet(anna, boris)
    await resign(boris)
    await meet(anna)
    await club.wait(2 * MINUTE)
    await meet(boris)
    question, ready = anna.last, data_of(anna.last, "Ready")
    await anna.tap("Never meet again")
    assert "has gone" in await anna.press(question, ready)
    await club.wait(1)
    assert await opponent_of(anna) is None


async def test_a_rematch_of_strangers_is_rated_and_never_a_second_table(club, anna, boris):
    await meet(anna, boris)
    await resign(boris)
    await anna.tap("Rematch")
    await meet(anna)
    await boris.tap("Rematch")
    assert (await anna.table()).is_rated and anna.saw("search is stopped")
    await resign(boris)
    await anna.tap("Rematch")
    await meet(anna, club.person("Clara"))
    assert "no longer here" in await boris.tap("Rematch")
