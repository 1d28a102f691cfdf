"""Groups and forums treat the bot as Telegram's do."""

import pytest
from telegram import BotCommandScopeAllChatAdministrators, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest, Forbidden


@pytest.fixture
def boris(stand_in):
    return stand_in.user("Boris")


@pytest.fixture
def group(stand_in):
    return stand_in.group("Club")


@pytest.fixture
def forum(stand_in):
    return stand_in.group("Federation", forum=True)


async def texts(bot):
    return [update.message.text for update in await bot.get_updates() if update.message]


async def test_a_group_forbids_each_kind_of_message_by_itself(bot, group, picture):
    group.forbidden = {"photos", "polls"}
    sent = await bot.send_message(group.id, "Words")
    with pytest.raises(BadRequest, match="enough rights to send photos"):
        await bot.send_photo(group.id, picture())
    with pytest.raises(BadRequest, match="enough rights to send photos"):
        await sent.edit_media(InputMediaPhoto(picture()))
    with pytest.raises(BadRequest, match="enough rights to send polls"):
        await bot.send_poll(group.id, "Which?", ["This", "That"])
    group.forbidden = {"text"}
    with pytest.raises(BadRequest, match="enough rights to send text messages"):
        await bot.send_message(group.id, "Words")
    with pytest.raises(BadRequest, match="enough rights to send text messages"):
        await sent.edit_text("Other words")
    edited = await sent.edit_media(InputMediaPhoto(picture(), "Board"))
    assert (edited.text, edited.caption, group.messages[0].photo) == (None, "Board", picture())


async def test_a_message_in_a_topic_replies_to_its_first_message(bot, forum, boris):
    topic = forum.topic("Games")
    boris.send("chatter", forum, topic=topic)
    boris.send("/play", forum, topic=topic)
    created, play = [update.message for update in await bot.get_updates()]
    assert (play.chat.is_forum, play.chat.type) == (True, "supergroup")
    assert (play.message_thread_id, play.is_topic_message) == (topic, True)
    assert play.reply_to_message.forum_topic_created.name == created.forum_topic_created.name == "Games"
    await play.reply_text("Here")
    boris.send("24/18", reply_to=forum.messages[-1])
    await bot.send_message(forum.id, "In General")
    assert [message.topic for message in forum.messages] == [topic] * 4 + [None]


async def test_a_closed_or_unknown_topic_takes_no_message(bot, forum):
    open_topic, closed = forum.topic("Games"), forum.topic("Archive")
    forum.closed_topics = {None, closed}
    await bot.send_message(forum.id, "Board", message_thread_id=open_topic)
    for topic, error in ((None, "(?i)topic_closed"), (closed, "(?i)topic_closed"), (1, "thread not found")):
        with pytest.raises(BadRequest, match=error):
            await bot.send_message(forum.id, "Board", message_thread_id=topic)


async def test_replies_in_a_plain_supergroup_have_a_thread_that_is_no_topic(bot, group, boris):
    group.migrate()
    board = await bot.send_message(group.id, "Board")
    boris.send("24/18", reply_to=group.messages[-1])
    reply = (await bot.get_updates())[-1].message
    assert (reply.message_thread_id, reply.is_topic_message) == (board.id, None)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "Next", message_thread_id=board.id)


async def test_an_anonymous_admin_writes_as_the_group(bot, group, boris):
    boris.send("/top", group, anonymous=True)
    (update,) = await bot.get_updates()
    assert (update.message.sender_chat.id, update.message.from_user.id) == (group.id, 1087968824)
    assert not group.messages[-1].from_bot
    assert (await bot.get_chat_member(group.id, boris.id)).is_anonymous
    assert not await bot.get_chat_administrators(group.id)


async def test_the_bot_can_ask_who_is_an_admin(bot, stand_in, group):
    people = [stand_in.user(name) for name in ("Anna", "Boris", "Vera", "Gleb")]
    group.admins, group.outsiders = {people[0].id, people[1].id}, {people[3].id}
    statuses = [(await bot.get_chat_member(group.id, each.id)).status for each in people]
    assert statuses == ["creator", "administrator", "member", "left"]
    assert {admin.user.id for admin in await bot.get_chat_administrators(group.id)} == group.admins
    with pytest.raises(BadRequest, match="not found"):
        await bot.get_chat_member(group.id, 1)
    await bot.set_my_commands([("tournament", "Hold one")], BotCommandScopeAllChatAdministrators())
    assert [len(stand_in.menu(each, group)) for each in people] == [1, 1, 0, 0]


async def test_a_removed_bot_neither_hears_nor_writes_until_it_is_added(bot, group, boris):
    group.remove_bot(boris)
    boris.send("/play", group)
    with pytest.raises(Forbidden, match="kicked from the group chat"):
        await bot.send_message(group.id, "Hello")
    group.add_bot(boris)
    removed, left, added, joined = await bot.get_updates()
    assert [each.my_chat_member.new_chat_member.status for each in (removed, added)] == ["left", "member"]
    assert left.message.left_chat_member.id == joined.message.new_chat_members[0].id == bot.id
    await bot.send_message(group.id, "Hello", reply_parameters=ReplyParameters(joined.message.id))


async def test_a_bare_command_goes_to_the_bot_that_posted_last(bot, stand_in, group, boris):
    group.other_bot_posts()
    boris.send("/play", group)
    boris.send(f"/help@{stand_in.username}", group)
    await bot.send_message(group.id, "Help")
    boris.send("/dice", group)
    assert await texts(bot) == [f"/help@{stand_in.username}", "/dice"]


async def test_only_as_an_admin_does_the_bot_pin_and_hear_everything(bot, stand_in, group, boris):
    sent = await bot.send_message(group.id, "Bracket")
    with pytest.raises(BadRequest, match="rights to manage pinned"):
        await sent.pin()
    group.admins.add(stand_in.bot_id)
    await sent.pin()
    assert group.pinned == group.messages
    await sent.unpin()
    assert group.pinned == []
    boris.send("chatter", group)
    assert await texts(bot) == [None, "chatter"]


async def test_consent_and_pins_arrive_as_service_messages(bot, boris):
    boris.allow_writing()
    sent = await bot.send_message(boris.id, "Your turn")
    boris.pin(boris.chat.messages[-1])
    allowed, pinned = [update.message for update in await bot.get_updates()]
    assert allowed.write_access_allowed.from_request
    assert pinned.pinned_message.id == sent.id
    assert [message.text for message in boris.chat.messages] == ["Your turn"]


async def test_a_mention_carries_the_user_only_if_they_have_no_username(bot, stand_in, group, boris):
    vera = stand_in.user("Vera", username="vera_plays")
    vera.send("/play 🎲 Boris now", group, mention=boris)
    boris.send("/play", group, mention=vera)
    first, second = [update.message for update in await bot.get_updates()]
    ((entity, words),) = first.parse_entities(["text_mention"]).items()
    assert (entity.user.id, words, first.from_user.username) == (boris.id, "Boris", "vera_plays")
    assert list(second.parse_entities(["mention"]).values()) == ["@vera_plays"]
