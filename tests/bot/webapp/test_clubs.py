"""A club in the app."""

import pytest

from bot.dialogs.clubs.club import ListOwnResults, ListTournaments, ShowClub, ShowClubRating
from bot.dialogs.clubs.guests import EraseGuest, ListGuests, RenameGuest
from bot.dialogs.clubs.managing import (
    AddGuests,
    CancelTournament,
    EndEarly,
    EnterScore,
    Manage,
    Redraw,
    StartTournament,
)
from bot.dialogs.clubs.pairings import Join
from bot.dialogs.clubs.planning import NewTournament
from bot.dialogs.clubs.tournaments import ExportTournament, ShowPairings, ShowTable, ShowTournament
from tests.bot.chat.clubs.members import Hall
from tests.bot.webapp.app import Line
from tests.bot.webapp.evening import Evening


async def test_an_evening_of_fourteen_with_guests_a_dispute_a_correction_and_a_restart(club, browser):
    """`tests.bench.evening` plays a longer one, at Telegram's pace."""
    await Evening(club, browser, rounds=2).run()


@pytest.mark.faulty
async def test_only_telegram_makes_an_admin_and_only_members_see_a_tournament(club):
    hall = Hall(club)
    anna, boris, vera, stranger = await hall.admit("Anna", "Boris", "Vera", "Gleb")
    await hall.start([anna, boris, vera], "boards")
    await club.settle(jobs=True)
    before, group = await hall.tournament(), hall.chat.id
    number, member = before.id, await Line.of(boris, "tournament", before.id)
    assert not member.frame["buttons"] and not member.frame["rounds"][0][1][0]["request"]
    for command in (
        *(Manage(number), AddGuests(number, "Oleg"), EnterScore(number, 1, 1, 0, 0), Redraw(number, 1, True)),
        *(CancelTournament(number, True), NewTournament(group), ListGuests(group)),
        *(RenameGuest(group, 1, "Oleg"), EraseGuest(group, 1, True), EndEarly(number, 1)),
    ):
        assert "admins" in (await member.ask(**command.fields, role="admin"))["refusal"]

    hall.chat.outsiders.add(vera.id)
    for person in (stranger, vera):
        line = await Line.of(person, "tournament", number)
        assert line.frame["place"]["screen"] == "home"
        for command in (
            *(kind(number) for kind in (ShowTournament, ShowTable, ShowPairings, ExportTournament, Join)),
            *(ShowClub(group), ListTournaments(group), ListOwnResults(group), ShowClubRating(group, "long")),
        ):
            assert "for the members" in (await line.ask(**command.fields))["refusal"]
        assert not any("Boris" in said for said in line.heard)

    admin = await Line.of(anna, "tournament", number)
    hall.chat.admins = set()
    assert "admins" in (await admin.ask(**Manage(number).fields))["refusal"]
    club.stand_in.fail("getChatMember", status=502)
    assert "has not told me" in (await admin.ask(**Manage(number).fields))["refusal"]
    assert "page" in await member.ask(**ShowTable(number).fields)
    assert await hall.tournament() == before


async def test_an_admin_sets_up_in_the_app_and_the_group_hears_only_of_the_sign_up(club):
    hall = Hall(club)
    (anna,) = await hall.admit("Anna")
    await hall.say(anna, "/help")
    line = await Line.of(anna)

    async def press(rows, label):
        return await line.press({"buttons": [key for row in rows for key in row]}, label)

    page = (await press((await line.ask("clubs"))["page"]["rows"], "Club"))["page"]
    form = (await press(page["rows"], "New tournament"))["form"]
    form = (await line.ask(**form["fields"][0]["options"][1][3]))["form"]
    for _ in range(2):
        form = (await press(form["onward"], "Next"))["form"]
    naming = (await press(form["onward"], "name"))["page"]["rows"][0][0]["request"]
    form = (await line.ask(**naming | {"text": "Spring"}))["form"]
    await club.settle()
    assert "Spring\nSwiss · Out after 2 losses" in form["summary"] and len(hall.posts) == 1
    await press(form["onward"], "Open the sign-up")
    frame = await line.at("tournament")
    await line.press(frame, "Join")
    await line.ask(**AddGuests(frame["place"]["id"], "Oleg").fields)
    await line.ask(**StartTournament(frame["place"]["id"]).fields)
    await line.until(lambda frame: frame["rounds"])
    await line.ask("open")
    (entry,) = (await line.at("home"))["running"]
    await club.settle()
    assert (entry["title"], entry["badge"]) == ("Oleg", "Board 1") and hall.saw("1. Anna – Oleg")
