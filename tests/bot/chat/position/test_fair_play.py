"""Nobody gets the best play for a game that they are playing against a person."""

import pytest

from engine.match.actions import Play
from engine.match.record import Record
from engine.notation.ids import write_xgid
from engine.notation.mat.writer import write_match
from tests.bot.club import resign, seat_friends
from tests.bot.situations import POOR_START

REFUSED = "a game which you are playing against a person"


@pytest.fixture
async def table(anna, boris):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*POOR_START)
    return await anna.table()


async def answer_to(club, person, text=None, game=None):
    if game:
        person.user.send_file("game.mat", write_match(Record(("A", "B"), (game,))).encode())
    else:
        person.user.send(text)
    await club.settle(jobs=True)
    return person.last.text


async def test_the_position_is_refused_to_both_players_whatever_its_dice_until_the_game_ends(
    club, table, anna, boris
):
    position = write_xgid(table.match)
    assert ":53:" in position
    for person in (anna, boris):
        for text in (position, position.replace(":53:", ":00:")):
            assert REFUSED in await answer_to(club, person, text)
    await resign(anna)
    await club.settle(jobs=True)
    assert "To decide: 5-3" in await answer_to(club, anna, position)


async def test_a_play_cannot_be_tried_out_by_the_position_that_it_leads_to(club, table, anna):
    after = table.match.after(Play(table.match.turn.ending(1).steps))
    assert REFUSED in await answer_to(club, anna, write_xgid(after))


async def test_the_game_so_far_is_refused_as_a_file(club, table, anna):
    assert REFUSED in await answer_to(club, anna, game=table.transcript.game)


async def test_a_game_against_the_computer_may_be_analysed(club, anna):
    await anna.say("/play short easy")
    await anna.set_game(*POOR_START)
    assert "To decide: 5-3" in await answer_to(club, anna, write_xgid((await anna.table()).match))
