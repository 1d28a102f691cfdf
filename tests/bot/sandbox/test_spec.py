"""The stand-in speaks the Bot API as it is published."""

import json

import aiohttp
import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto

from bot.sandbox.api.calls import Call
from tests.bot.sandbox.spec import problems, value_problems


@pytest.fixture
def api(shared):
    return json.loads((shared / "telegram" / "api.json").read_text(encoding="utf-8"))


def test_the_check_finds_every_kind_of_mistake(api):
    keyboard = {"inline_keyboard": [[{"text": 1, "callback_data": "go"}]]}
    assert problems(Call("sendNothing", {}), api) == ["sendNothing: unknown method"]
    assert problems(Call("sendMessage", {"chat_id": 1, "colour": "red", "reply_markup": keyboard}), api) == [
        "sendMessage.colour: unknown field",
        "sendMessage.text: missing",
        "sendMessage.reply_markup.inline_keyboard[0][0].text: expected String, got 1",
    ]
    assert problems(Call("editMessageMedia", {"media": {"type": "painting", "media": "id"}}), api)


async def test_recorded_calls_and_every_kind_of_update_follow_it(bot, stand_in, anna, picture, api):
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("7", callback_data="7", style="primary")]])
    sent = await bot.send_photo(anna.id, picture(), "12")
    await sent.edit_media(InputMediaPhoto(picture("red"), '<a href="t.me/x">13</a>', "HTML"), keyboard)
    start, board = anna.chat.messages
    await bot.answer_callback_query(anna.press(board, "7").id, "14")
    anna.send("24/18", reply_to=board)
    anna.edit(start, "/help")
    anna.send_file("game.mat", b"moves")
    anna.send_sticker()
    anna.delete(board)
    anna.press(board, "7")
    anna.block()
    anna.unblock()
    stand_in.group("Club").migrate()
    assert [problem for call in stand_in.calls for problem in problems(call, api)] == []
    assert value_problems(stand_in.unconfirmed, ["Array of Update"], api) == []


async def test_results_follow_it(url, stand_in, anna, api):
    file_id = anna.send_file("game.mat", b"moves")["message"]["document"]["file_id"]
    chat, next_id = {"chat_id": anna.id}, anna.chat.messages[-1].id + 1
    calls = {
        "getMe": {},
        "getUpdates": {},
        "getFile": {"file_id": file_id},
        "sendMessage": chat | {"text": "See /help"},
        "editMessageText": chat | {"message_id": next_id, "text": "Done"},
        "sendDocument": chat | {"document": file_id, "caption": "Yours"},
        "sendChatAction": chat | {"action": "typing"},
        "deleteMessage": chat | {"message_id": next_id},
        "setMyDescription": {"description": "Nardy", "language_code": "ru"},
        "getMyDescription": {"language_code": "ru"},
        "setMyShortDescription": {"short_description": "Nardy"},
        "getMyShortDescription": {},
        "setChatMenuButton": {"menu_button": {"type": "web_app", "text": "Go", "web_app": {"url": url}}},
        "getChatMenuButton": chat,
    }
    await check_results(url, stand_in, calls, api)


async def check_results(url, stand_in, calls, api):
    async with aiohttp.ClientSession() as client:
        for method, params in calls.items():
            answer = await (await client.post(f"{url}/bot{stand_in.token}/{method}", json=params)).json()
            assert value_problems(answer["result"], api["methods"][method]["returns"], api, method) == []


async def test_forums_polls_and_inline_mode_follow_it(url, stand_in, anna, api):
    forum, boris = stand_in.group("Club", forum=True), stand_in.user("Boris", username="boris")
    topic, chat = forum.topic("Games"), {"chat_id": forum.id}
    forum.remove_bot(anna)
    forum.add_bot(anna)
    forum.admins = {anna.id, stand_in.bot_id}
    boris.send("/play", forum, topic=topic, anonymous=True, mention=anna)
    boris.allow_writing()
    query, keyboard = boris.inline(""), {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]}
    content = {"input_message_content": {"message_text": "Play?"}, "reply_markup": keyboard}
    result = {"type": "article", "id": "1", "title": "Invite"} | content
    quiz = {"question": "Best?", "options": [{"text": "8/5"}], "type": "quiz", "correct_option_ids": [0]}
    extras = {"is_anonymous": False, "explanation": "See /rules", "open_period": 60}
    calls = {
        "getChatMember": chat | {"user_id": boris.id},
        "getChatAdministrators": chat,
        "pinChatMessage": chat | {"message_id": forum.messages[-1].id},
        "unpinChatMessage": chat,
        "sendPoll": chat | quiz | extras | {"message_thread_id": topic},
        "savePreparedInlineMessage": {"user_id": anna.id, "result": result, "allow_group_chats": True},
        "answerInlineQuery": {"inline_query_id": query.id, "results": [result]},
    }
    await check_results(url, stand_in, calls, api)
    anna.vote(forum.messages[-1], 0)
    anna.press(query.choose(result, forum), "go")
    assert [problem for call in stand_in.calls for problem in problems(call, api)] == []
    assert value_problems(stand_in.unconfirmed, ["Array of Update"], api) == []
    kinds = {kind for update in stand_in.unconfirmed for kind in update}
    assert kinds >= {"my_chat_member", "inline_query", "chosen_inline_result", "poll", "poll_answer"}
