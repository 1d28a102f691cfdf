"""Groups as Telegram really has them."""

import pytest

from bot.chat.kit.posting import post
from bot.chat.kit.screen import Screen
from bot.domain.clock import HOUR, MINUTE
from bot.store.chat.outgoing import Destination
from tests.bot.club import data_of, resign

PLAY = "/play@nardy_test_bot short"


@pytest.fixture
async def group(club, anna, boris):
    for person in (anna, boris):
        await person.say("/start")
    return club.stand_in.group("Club", forum=True)


def posts(group):
    return [message for message in group.messages if message.from_bot]


async def start_a_game(group, anna, boris, **where):
    await anna.say(PLAY, chat=group, **where)
    await boris.press(posts(group)[-1], data_of(posts(group)[-1], "Accept"))


@pytest.mark.faulty
async def test_a_group_that_forbids_photos_gets_the_game_in_words(club, group, anna, boris):
    group.forbidden.add("photos")
    await start_a_game(group, anna, boris)
    assert "Anna against Boris" in posts(group)[-1].text
    await resign(anna)
    await club.wait(15)
    assert any("Boris wins" in message.text for message in posts(group))


async def test_a_game_and_its_rematch_stay_in_their_topic(club, group, anna, boris):
    topic = group.topic("Games")
    await start_a_game(group, anna, boris, topic=topic)
    await resign(anna)
    await anna.tap("Rematch")
    await boris.tap("Rematch")
    await club.wait(15)
    assert sum(bool(message.photo) for message in posts(group)) == 2
    assert {message.topic for message in posts(group)} == {topic}


@pytest.mark.faulty
@pytest.mark.parametrize("is_deleted", [False, True])
async def test_what_a_topic_does_not_take_goes_to_general(club, group, anna, boris, is_deleted):
    topic = group.topic("Games")
    await start_a_game(group, anna, boris, topic=topic)
    (group.delete_topic if is_deleted else group.closed_topics.add)(topic)
    await resign(anna)
    await club.wait(15)
    assert [
        message.topic for message in posts(group) if "Boris wins" in message.text and not message.photo
    ] == [None]


@pytest.mark.faulty
async def test_with_general_closed_too_a_post_waits_for_its_topic(club, group, anna):
    topic = group.topic("Games")
    group.closed_topics = {topic, None}
    await anna.say(PLAY, chat=group, topic=topic)
    group.closed_topics.remove(topic)
    await club.wait(5)
    assert [message.topic for message in posts(group)] == [topic]


@pytest.mark.faulty
async def test_a_group_that_was_read_only_gets_its_news_unasked_but_no_old_answers(club, group, anna, boris):
    await start_a_game(group, anna, boris)
    group.forbidden, before = {"text", "photos", "documents", "polls"}, len(posts(group))
    await anna.say("/help", chat=group)
    await resign(anna)
    for _ in range(8):
        await club.wait(HOUR)
    calls = len(club.stand_in.calls)
    for _ in range(10):
        await club.wait(MINUTE)
    assert 0 < sum(bool(call.error) for call in club.stand_in.calls[calls:]) <= 8
    group.forbidden = set()
    await club.restart()
    await club.wait(5 * MINUTE)
    (result,) = posts(group)[before:]
    assert "Boris wins" in result.text and posts(group)[before - 1].photo


@pytest.mark.faulty
async def test_a_group_that_forbids_only_text_gets_pictures(group, anna):
    group.forbidden = {"text"}
    await anna.say("/help", chat=group)
    await anna.say("/top", chat=group)
    assert [bool(message.photo) for message in posts(group)] == [True]
    group.forbidden = set()
    await anna.say("/games", chat=group)
    assert len(posts(group)) == 3


@pytest.mark.faulty
async def test_a_refused_letter_is_not_tried_sooner_for_being_redrawn(club, group):
    group.forbidden = {"text"}
    for score in range(5):
        async with club.service.core.transaction() as tx:
            await post(tx, Destination(group.id, "score"), Screen(str(score)))
        await club.settle()
    group.forbidden = set()
    await club.wait(5)
    assert sum(bool(call.error) for call in club.stand_in.calls) == 1
    assert [message.text for message in posts(group)] == ["4"]


async def test_an_anonymous_admin_is_answered_and_can_invite_by_name(group, anna):
    group.admins.add(anna.id)
    await anna.say(PLAY, chat=group, anonymous=True)
    question = posts(group)[-1]
    await anna.press(question, data_of(question, "Invite as myself"))
    assert "Anna invites you" in posts(group)[-1].text


async def test_the_bot_greets_a_group_with_a_command_that_reaches_it(club, group, anna):
    group.remove_bot(anna.user)
    group.add_bot(anna.user)
    await club.settle()
    (greeting,) = posts(group)
    group.other_bot_posts()
    await anna.say(next(word for word in greeting.text.split() if word.startswith("/play@")), chat=group)
    assert "invites you" in posts(group)[-1].text


async def test_service_messages_get_no_answer(club, group, anna):
    inbox = anna.inbox
    anna.user.pin(anna.last)
    anna.user.allow_writing()
    await club.settle()
    assert anna.inbox == inbox


async def test_a_reaction_is_no_edit(club, group, anna):
    inbox, written = anna.inbox, anna.user.chat.messages[0]
    anna.user.react(written)
    await club.settle()
    assert anna.inbox == inbox
    anna.user.edit(written, "/help")
    anna.user.react(written)
    await club.settle()
    await club.restart()
    anna.user.react(written)
    await club.settle()
    assert ["Editing" in message.text for message in anna.inbox[len(inbox) :]] == [True]


async def test_no_part_of_a_play_turns_into_a_command(anna):
    await anna.say("/play short easy")
    await anna.set_game("roll 1 6", "play 13 6 24 1", "roll 6 5")
    for key in ("24", "18", "18", "13"):
        await anna.tap(key)
    assert "24/18*/13" in anna.board.text
    assert not [entity for entity in anna.board.entities if entity["type"] == "bot_command"]


async def test_a_group_that_has_the_bot_back_gets_no_stale_news(club, group, anna):
    group.remove_bot(anna.user)
    await club.settle()
    for text, hours in ("Old", 24), ("Recent", 1):
        async with club.service.core.transaction() as tx:
            await post(tx, Destination(group.id), Screen(text))
        await club.wait(hours * HOUR)
    group.add_bot(anna.user)
    await club.settle()
    assert [message.text for message in posts(group) if "Hello" not in message.text] == ["Recent"]
