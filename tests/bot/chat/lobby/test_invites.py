"""Inviting a friend, by link and in a group."""

import asyncio

import pytest

from bot.domain import limits
from bot.domain.clock import DAY
from tests.bot.club import data_of, invite, labels, on_turn, play_game


async def test_a_friend_sees_who_invites_on_what_terms_and_accepts_with_one_tap(club, anna):
    boris = club.person("Борис", "ru")
    code = await invite(anna, "long cube 7 koks clock")
    assert "t.me/share/url" in anna.last.keyboard[0][0]["url"]
    offer = await boris.say(f"/start {code}")
    assert "Anna приглашает" in offer.text
    assert "Длинные нарды · матч до 7 · с кубом удвоения · с коксом · 5 минут на ход" in offer.text
    await boris.tap("Принять")
    assert ("Menu" in labels(anna.board), "Меню" in labels(boris.board)) == (True, True)
    fingerprint = (await anna.table()).cup.fingerprint
    assert anna.saw(fingerprint) and boris.saw(fingerprint)
    assert not anna.saw("has been accepted").keyboard


async def test_a_link_that_cannot_be_used_says_why(club, anna, boris):
    code = await invite(anna)
    assert "your own invite" in (await anna.say(f"/start {code}")).text
    assert "not valid" in (await boris.say(f"/start {code[:-1]}")).text
    await boris.say(f"/start {code}")
    accept = data_of(boris.last, "Accept")
    await anna.tap("Withdraw")
    assert "withdrawn" in await boris.press(boris.last, accept)
    code = await invite(anna)
    await club.wait(7 * DAY)
    assert "expired" in (await boris.say(f"/start {code}")).text
    assert await boris.table() is None


async def test_of_two_who_accept_at_once_one_plays_and_the_other_is_told(club, anna, boris):
    code, clara = await invite(anna), club.person("Clara")
    for guest in (boris, clara):
        await guest.say(f"/start {code}")
    toasts = await asyncio.gather(boris.tap("Accept"), clara.tap("Accept"))
    assert toasts[0] == "" and "accepted already" in toasts[1]
    assert await clara.table() is None


async def test_the_eleventh_open_invite_is_refused_until_one_is_withdrawn(anna):
    for _ in range(limits.OPEN_INVITES):
        await invite(anna)
    assert "10 open invites" in (await anna.say("/play friend")).text
    await anna.say("/games")
    await anna.tap("Invite")
    await anna.tap("Withdraw")
    assert await invite(anna)


async def test_a_group_gets_one_silent_board_at_most_every_15_seconds_and_the_result(club, anna, boris):
    group = club.stand_in.group("Club")
    for person in (anna, boris):
        await person.say("/start")
    await anna.say("/play@nardy_test_bot short", chat=group)
    offer = group.messages[-1]
    assert "Only the one" in await boris.press(offer, data_of(offer, "Withdraw"))
    await boris.press(offer, data_of(offer, "Accept"))
    (watched,) = [message for message in group.messages if message.photo]
    assert watched.silent

    mover, _ = await on_turn(anna, boris)
    mover.user.send("/resign")
    question = await club.stand_in.until(lambda: mover.saw("resign?"))
    await mover.user.press(question, data_of(question, "Resign the game")).answer()
    await club.stand_in.until(lambda: mover.saw("secret:"))
    assert watched.edits == 0
    await club.wait(15)
    assert watched.edits == 1
    assert "wins 3 points" in group.messages[-1].text and "secret" not in group.messages[-1].text


async def test_a_groups_invite_has_no_link_and_seats_nobody_from_elsewhere(club, anna, boris):
    group, other = club.stand_in.group("Club"), club.stand_in.group("Other")
    for person in (anna, boris):
        await person.say("/start")
    await anna.say("/play", chat=group)
    accept = data_of(group.messages[-1], "Accept")
    await anna.say("/games")
    await anna.tap("Invite")
    assert labels(anna.last) == ["Withdraw"] and "start=" not in anna.last.text
    assert "only there" in (await boris.say(f"/start {accept.partition(':')[2]}")).text
    await boris.say("/play", chat=other)
    for elsewhere in (boris.inbox[1], other.messages[-1]):
        assert "only there" in await boris.press(elsewhere, accept)
    assert await boris.table() is None
    await anna.tap("Withdraw")
    assert "withdrawn" in group.messages[-1].text


async def test_a_group_match_is_played_through(club, anna, boris, monkeypatch):
    monkeypatch.setattr("bot.chat.clubs.watching.SPECTATORS_INTERVAL", 0)
    group = club.stand_in.group("Club")
    for person in (anna, boris):
        await person.say("/start")
    await anna.say("/play short cube", chat=group)
    await boris.press(group.messages[-1], data_of(group.messages[-1], "Accept"))
    await club.restart()
    await play_game(anna, boris)
    assert sum(bool(message.photo) for message in group.messages) == 1
    assert "wins" in group.messages[-1].text


@pytest.mark.faulty
async def test_a_member_who_never_started_the_bot_gets_everything_once_they_do(club, anna, boris):
    group = club.stand_in.group("Club")
    await anna.say("/start")
    await anna.say("/play", chat=group)
    await boris.press(group.messages[-1], data_of(group.messages[-1], "Accept"))
    assert anna.saw("can't reach Boris")
    await boris.say("/start group")
    assert "fingerprint" in boris.inbox[0].text and boris.last is boris.board


async def test_in_a_group_other_commands_point_to_the_private_chat(club, anna):
    group = club.stand_in.group("Club")
    await anna.say("/stats", chat=group)
    assert "private chat" in group.messages[-1].text
    await anna.say("/weather", chat=group)
    assert not group.messages[-1].from_bot
