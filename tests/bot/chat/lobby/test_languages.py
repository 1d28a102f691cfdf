"""Who is answered in which language."""

import re
from dataclasses import replace

import pytest

from bot.chat.delivery.pacing import Rate
from bot.words import Words
from tests.bot.chat.clubs.members import Hall
from tests.bot.club import UNPACED, labels


@pytest.fixture
async def vera(club):
    """Her Telegram has said once that it is in Russian."""
    vera = club.person("Vera", "ru")
    await vera.say("/start")
    vera.user.language = None
    return vera


@pytest.fixture
async def hall(club, vera):
    hall = Hall(club)
    hall.chat.admins.add(vera.id)
    hall.chat.add_bot(vera.user)
    await club.settle()
    return hall


async def test_a_missing_language_changes_nothing(club, vera):
    assert (await vera.say("/dance")).text == Words("ru")("unknown-command")
    (first, _) = await vera.user.inline("").results()
    assert "нарды" in first["title"].lower()
    vera.user.language = "de"
    assert (await vera.say("/dance")).text == Words("en")("unknown-command")


async def test_a_notice_that_bypasses_the_outbox_is_in_the_known_language(club, vera):
    club.given = replace(club.given, pace=replace(UNPACED, incoming=Rate(0.001, 1)))
    await club.restart()
    await vera.say("/help")
    assert await vera.press(vera.last, "junk") == Words("ru")("slow-down")


async def test_a_group_is_answered_in_its_own_language_whoever_asks(hall, anna, vera):
    assert hall.saw("Здравствуйте")
    for command in ("/play", "/play chess", "/help", "/top", "/games", "/puzzle", "/language"):
        assert re.search("[а-я]", (await hall.say(anna, command)).text.partition("\n")[0])
    assert "пригласить" in (await hall.say(vera, "/help", anonymous=True)).text


async def test_only_an_admin_changes_a_groups_language_and_a_toast_is_in_the_pressers(hall, anna, vera):
    await hall.say(anna, "/language")
    assert await hall.tap(anna, "English") == Words("en")("admins-only")
    assert labels(hall.posts[-1]) == ["English", "✓ Русский"]
    await hall.tap(vera, "English")
    assert labels(hall.posts[-1]) == ["✓ English", "Русский"]
    assert "invites you" in (await hall.say(vera, "/play")).text


async def test_a_group_without_a_language_takes_the_first_that_is_known(club, anna, vera):
    hall = Hall(club)
    await hall.say(club.person("Gleb", None), "/help")
    await hall.say(vera, "/help")
    assert "пригласить" in (await hall.say(anna, "/help")).text


@pytest.mark.parametrize("membership_first", [False, True])
async def test_a_group_that_migrates_keeps_its_language_and_is_not_greeted_again(
    club, hall, anna, vera, membership_first
):
    vera.user.language = "en"
    hall.chat.migrate(membership_first)
    await club.settle()
    await club.wait(60)
    assert len(hall.posts) == 1
    assert "пригласить" in (await hall.say(anna, "/help")).text
    hall.chat.remove_bot(anna.user)
    hall.chat.add_bot(anna.user)
    await club.settle()
    assert "Hello" in hall.posts[-1].text
