"""Admin rights, as Telegram gives them at the moment of use."""

import pytest

from bot.chat.clubs.quizzes import SetQuiz
from bot.chat.clubs.seasons import AskNewSeason, NewSeason
from bot.dialogs.clubs.managing import (
    CancelTournament,
    ListEntrants,
    ListPairings,
    Manage,
    RemoveEntrant,
    SetResult,
    StartTournament,
)
from bot.dialogs.clubs.pairings import Join
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import labels


async def test_no_admins_button_works_for_a_member_in_the_group_or_in_private(hall, four):
    anna, boris, *_ = four
    menu = await hall.say(anna, "/tournament")
    for label in ("Round robin", "Open the sign-up", "Cancel"):
        assert "Only this group's admins" in await hall.tap(boris, label, menu)
    await hall.sign_up(four)
    assert "Only" in await hall.tap(boris, "Start")
    await hall.tap(anna, "Start")
    before = await hall.tournament()
    for button in (
        Manage(before.id),
        ListPairings(before.id),
        SetResult(before.id, 1, 1, 2, True),
        ListEntrants(before.id),
        RemoveEntrant(before.id, anna.id, True),
        CancelTournament(before.id, True),
    ):
        assert "Only" in await boris.press(boris.last, button.data)
    for button in (AskNewSeason(), NewSeason(1, True), SetQuiz("long", True)):
        assert "Only" in await boris.press(hall.posts[-1], button.data)
    for command in ("/top new", "/puzzle on"):
        assert "Only" in (await hall.say(boris, command)).text
    assert await hall.tournament() == before


async def test_rights_count_from_the_moment_at_which_they_are_given_or_taken(hall, four):
    anna, boris, *_ = four
    assert "no tournament here" in (await hall.say(boris, "/tournament")).text
    await hall.start(four)
    await hall.follow(anna, "Manage")
    hall.chat.admins = {boris.id}
    assert "Only" in await anna.tap("Set a result")
    await hall.follow(boris, "Manage")
    assert "Set a result" in labels(boris.last)


async def test_the_admin_of_another_group_has_no_say_and_its_members_cannot_join(club, hall, four):
    await hall.sign_up(four[:2])
    other, tournament = Hall(club), await hall.tournament()
    (dina,) = await other.admit("Dina")
    message = await other.say(dina, "/help")
    assert "Only" in await dina.press(message, StartTournament(tournament.id).data)
    assert "no longer works" in await dina.press(message, Join(tournament.id).data)
    assert await hall.tournament() == tournament


async def test_an_anonymous_admin_organises_by_command_and_by_button(hall, four):
    anna = four[0]
    hall.chat.anonymous_admins.add(anna.id)
    await hall.start(four, anonymous=True)
    assert "Semi-finals" in hall.pictures[0].text
    assert "End season 1?" in (await hall.say(anna, "/top new", anonymous=True)).text


@pytest.mark.faulty
@pytest.mark.parametrize("fault", [{"status": 502}, {"status": None, "delay": 600}])
async def test_when_telegram_does_not_say_nothing_is_done_and_the_cause_is_told(
    club, hall, fault, monkeypatch
):
    monkeypatch.setattr("bot.chat.delivery.client.ADMIN_PATIENCE", 0.05)
    (anna,) = await hall.admit("Anna")
    held = club.stand_in.fail("getChatMember", **fault)
    assert "has not told me" in (await hall.say(anna, "/tournament")).text
    held.lift()
    assert await hall.tournament() is None


async def test_the_groups_help_names_just_what_works_there(club, hall, four):
    text = (await hall.say(four[1], "/help")).text
    assert [line.split()[0] for line in text.splitlines() if line.startswith("/")] == [
        "/play",
        "/games",
        "/top",
        "/tournament",
        "/puzzle",
    ]
