"""Games and matches are different results."""

import pytest

from tests.bot.club import labels, seat_friends
from tests.bot.running.process import query
from tests.bot.situations import BOTH_HAVE_MOVED


@pytest.fixture
async def leading(anna, boris):
    """Anna leads 1:0 in a match to 5, between games."""
    await seat_friends(anna, boris, "short mars 5")
    await anna.set_game(*BOTH_HAVE_MOVED)
    await boris.say("/resign")
    await boris.tap("Offer 1 point")
    await anna.tap("Accept")


async def leave(person):
    await person.say("/resign")
    await person.tap("Resign the whole match")


@pytest.mark.parametrize("next_game_is_set_up", [False, True])
async def test_who_leaves_between_games_loses_the_match_and_no_game(
    club, leading, anna, boris, next_game_is_set_up
):
    if next_game_is_set_up:
        await boris.tap("Next game")
    await leave(anna)
    await club.settle(jobs=True)
    assert "Boris wins the match" in anna.last.text and "Anna 1 : 0 Boris" in anna.last.text
    assert "Anna resigned the match" in anna.last.text
    for person in (anna, boris):
        await person.say("/stats")
    assert anna.saw("Boris: won 1, lost 0, points +1; matches 0 : 1")
    assert boris.saw("Anna: won 0, lost 1, points −1; matches 1 : 0")
    assert len(labels(await anna.say("/review"))) == 1


async def test_who_asks_to_be_forgotten_between_games_leaves_no_game_behind(club, leading, anna, boris):
    await anna.say("/forget")
    await anna.tap("Erase me")
    assert boris.saw("Boris 0 : 1 Former player")
    assert query(club.settings.database, "SELECT winner, points FROM games") == [(0, 1)]
