"""Groups as Telegram really has them."""

import pytest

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
async def test_a_closed_topic_does_not_silence_the_others(club, group, anna, boris):
    topic = group.topic("Games")
    await start_a_game(group, anna, boris, topic=topic)
    group.closed_topics.add(topic)
    await resign(anna)
    await club.wait(15)
    await anna.say(PLAY, chat=group)
    assert "invites you" in posts(group)[-1].text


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


async def test_no_part_of_a_play_turns_into_a_command(anna):
    await anna.say("/play short easy")
    await anna.set_game("roll 1 6", "play 13 6 24 1", "roll 6 5")
    for key in ("24", "18", "18", "13"):
        await anna.tap(key)
    assert "24/18*/13" in anna.board.text
    assert not [entity for entity in anna.board.entities if entity["type"] == "bot_command"]
