"""A season's standings."""

import csv
import io

import pytest

from bot.chat.clubs.seasons import ExportStandings
from bot.domain.clock import DAY
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import data_of, labels, resign, seat_friends


def cells(message, delimiter=","):
    content = message.document.data
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


async def test_the_standings_count_the_groups_own_matches_for_each_game(club, hall, four):
    anna, boris, vera, gleb = four
    assert "No results yet" in (await hall.say(anna, "/top")).text
    for winner, loser in ((boris, anna), (boris, vera), (gleb, anna)):
        await hall.beat(winner, loser, "long")
    await hall.beat(anna, vera, "short")
    await seat_friends(vera, boris, "long")
    await resign(boris)
    top = await hall.say(vera, "/top")
    assert top.photo and "Long nardy\n1. Boris: won 2, lost 0\n2. Gleb: won 1, lost 0\n3. Vera" in top.text
    await hall.tap(vera, "CSV")
    assert [row[:5] for row in cells(hall.posts[-1])] == [
        ["Place", "Name", "Played", "Won", "Lost"],
        ["1", "Boris", "2", "2", "0"],
        ["2", "Gleb", "1", "1", "0"],
        ["3", "Vera", "1", "0", "1"],
        ["4", "Anna", "2", "0", "2"],
    ]
    await hall.tap(vera, "Backgammon", top)
    assert "1. Anna: won 1, lost 0" in top.text
    assert "Send /top" in (await hall.say(vera, "/top chess")).text


async def test_names_stay_text_in_the_spreadsheet_and_the_caption(club, hall):
    names = ["=1+1", "<b>Bo", "007", 'a;b,"c', "May 5", "TRUE", "Ян", "Ян"]
    people = await hall.admit(*names)
    for winner, loser in zip(people[::2], people[1::2], strict=True):
        await hall.beat(loser, winner)
    assert "<b>Bo" in (await hall.say(people[0], "/top")).text
    sheet = await hall.say(club.person("Вера", "ru"), "/top csv")
    expected = {"Имя", "'=1+1", "'<b>Bo", "'007", 'a;b,"c', "'May 5", "'TRUE", "Ян", "Ян (2)"}
    assert {row[1] for row in cells(sheet, ";")} == expected


async def test_a_new_season_starts_from_nil_once_and_the_old_one_is_posted_and_kept(club, hall, four):
    anna, boris, *_ = four
    await hall.beat(boris, anna)
    await hall.say(anna, "/top")
    await hall.tap(anna, "New season")
    question = hall.posts[-1]
    data = data_of(question, "Start season 2")
    await anna.press(question, data)
    final = hall.posts[-1]
    assert "final standings\n1. Boris" in final.text and "New season (admins)" not in labels(final)
    assert "ended already" in await anna.press(question, data)
    assert "Season 2 · Backgammon\nNo results yet" in (await hall.say(boris, "/top")).text
    await club.wait(3000 * DAY)
    await hall.tap(boris, "CSV", final)
    assert cells(hall.posts[-1])[1][1] == "Boris"


async def test_who_stays_off_the_top_list_stays_off_the_standings(hall, four):
    anna, boris, *_ = four
    await hall.beat(boris, anna)
    await boris.say("/top")
    await boris.press(boris.last, boris.last.keyboard[-1][-1]["callback_data"])
    assert "Boris" not in (await hall.say(anna, "/top")).text


async def test_another_group_cannot_fetch_the_standings(club, hall, four):
    await hall.beat(*four[:2])
    other = Hall(club)
    message = await other.say(four[2], "/help")
    assert "no longer works" in await four[2].press(message, ExportStandings(1, "short", "en").data)


@pytest.mark.faulty
async def test_a_group_that_forbids_files_is_told_so_and_still_answered(hall, four):
    await hall.beat(*four[:2])
    hall.chat.forbidden.add("documents")
    assert "does not let me send files" in (await hall.say(four[1], "/top csv")).text
    assert (await hall.say(four[1], "/top")).photo
