"""A Mini App is launched as Telegram launches it."""

import json
from urllib.parse import parse_qsl

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InlineQueryResultPhoto, WebAppInfo
from telegram.error import BadRequest

from bot.sandbox.telegram.initdata import sign


def opening(url):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Open", web_app=WebAppInfo(url))]])


def test_the_signature_is_the_one_that_other_libraries_accept():
    user = '{"id":42,"first_name":"Ян"}'
    fields = {"user": user, "start_param": "t7", "auth_date": "1800000000", "signature": "abc"}
    assert sign(fields, "123456:TEST") == (
        "user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%D0%AF%D0%BD%22%7D&start_param=t7&auth_date=1800000000"
        "&signature=abc&hash=7b766e9e3df2cf4de688a2aaa3c169a423312f8fc9752225a58541f0c011ecc9"
    )


def test_init_data_is_signed_and_says_whether_the_bot_may_write(stand_in):
    user = stand_in.user("Ян & co/+", "ru")
    signed = user.init_data(auth_date=5, start_param="t7")
    fields = {name: value for name, value in parse_qsl(signed) if name != "hash"}
    assert sign(fields, stand_in.token) == signed
    assert (json.loads(fields["user"]), fields["auth_date"], fields["start_param"]) == (
        user.json(),
        "5",
        "t7",
    )
    user.allow_writing()
    assert json.loads(dict(parse_qsl(user.init_data()))["user"])["allows_write_to_pm"]


async def test_an_app_button_needs_a_private_chat_and_a_safe_address(bot, stand_in, anna):
    for url in ("https://app.invalid/board?table=1", "http://127.0.0.1:8080/", "http://localhost:8080/"):
        await bot.send_message(anna.id, "Board", reply_markup=opening(url))
    with pytest.raises(BadRequest, match=r"(?i)only https"):
        await bot.send_message(anna.id, "Board", reply_markup=opening("http://app.invalid/"))
    in_group = await bot.send_message(stand_in.group("Club").id, "Board")
    for call in (in_group.reply_text, in_group.edit_text):
        with pytest.raises(BadRequest, match=r"(?i)button_type_invalid"):
            await call("Board", reply_markup=opening("https://app.invalid/"))


async def test_a_prepared_message_is_for_one_user_and_some_kinds_of_chat(bot, url, stand_in, anna, picture):
    address = f"{url}/page/files/{(await bot.send_photo(anna.id, picture())).photo[-1].file_id}"
    card, boris = InlineQueryResultPhoto("1", address, address, caption="Won"), stand_in.user("Boris")
    with pytest.raises(BadRequest, match=r"(?i)at least one chat type"):
        await bot.save_prepared_inline_message(anna.id, card)
    with pytest.raises(BadRequest, match=r"(?i)failed to get"):
        await bot.save_prepared_inline_message(anna.id, InlineQueryResultPhoto("1", url, url), True)
    prepared = await bot.save_prepared_inline_message(anna.id, card, allow_user_chats=True)
    for user, chat in ((boris, stand_in.dialog(anna, boris)), (anna, stand_in.group("Club"))):
        with pytest.raises(ValueError, match="message"):
            user.share(prepared.id, chat)
    sent = anna.share(prepared.id, stand_in.dialog(anna, boris))
    assert sent.text == "Won" and sent.photo and sent.via_bot
