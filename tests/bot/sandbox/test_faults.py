"""The stand-in makes trouble when it is told to."""

import asyncio

import aiohttp
import pytest
from telegram.error import NetworkError, RetryAfter

from bot.sandbox.standin import StandIn

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


def said(chat):
    return [message.text for message in chat.messages if message.from_bot]


async def test_a_wrong_token_is_unauthorized_and_only_the_latest_calls_are_kept():
    stand_in = StandIn(keep_calls=1)
    async with stand_in.serve() as url, aiohttp.ClientSession() as client:
        assert (await client.get(f"{url}/bot{stand_in.token}/getNothing")).status == 404
        assert (await client.get(f"{url}/bot1:WRONG/getMe")).status == 401
    assert [(call.method, call.error) for call in stand_in.calls] == [("getMe", "Unauthorized")]


async def test_a_paced_private_chat_takes_a_short_burst(bot, stand_in, anna, clock):
    stand_in.pace = True
    for _ in range(5):
        sent = await bot.send_message(anna.id, "Quick")
    with pytest.raises(RetryAfter):
        await sent.edit_text("Edits count")
    clock.now += 1
    await sent.edit_text("Edits count")


async def test_a_paced_group_takes_twenty_messages_a_minute(bot, stand_in, clock):
    stand_in.pace, group = True, stand_in.group("Club")
    for _ in range(20):
        await bot.send_message(group.id, "Steady")
        clock.now += 1
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "One more")
    assert stand_in.calls[-1].error == "Too Many Requests: retry after 40"


async def test_a_fault_strikes_its_chat_so_many_times(bot, stand_in, anna):
    stand_in.fail("sendMessage", anna.chat, retry_after=3)
    await bot.send_message(stand_in.group("Club").id, "Elsewhere")
    with pytest.raises(RetryAfter):
        await bot.send_message(anna.id, "Lost")
    await bot.send_message(anna.id, "Arrived")
    assert said(anna.chat) == ["Arrived"]


@pytest.mark.parametrize("drop", [False, True])
@pytest.mark.parametrize("delivered", [False, True])
async def test_a_failed_call_may_have_been_delivered(bot, stand_in, anna, drop, delivered):
    stand_in.fail(drop=drop, delivered=delivered)
    with pytest.raises(NetworkError, match="httpx" if drop else "Internal Server Error"):
        await bot.send_message(anna.id, "Maybe")
    assert said(anna.chat) == ["Maybe"] * delivered


async def test_lifting_a_delay_lets_the_held_call_through(bot, stand_in, anna):
    fault = stand_in.fail(times=None, status=None, delay=600)
    held = asyncio.create_task(bot.send_message(anna.id, "Held"))
    await stand_in.until(lambda: fault.hits)
    assert said(anna.chat) == []
    fault.lift()
    await held
    await bot.send_message(anna.id, "Free")
    assert said(anna.chat) == ["Held", "Free"]


async def test_large_uploads_of_one_size_pass_at_five_a_second(bot, stand_in):
    stand_in.pace = True
    *groups, last = (stand_in.group("Club") for _ in range(6))
    for group in groups:
        await bot.send_document(group.id, bytes(100_001))
    with pytest.raises(RetryAfter):
        await bot.send_document(last.id, bytes(100_001))
    await bot.send_document(last.id, bytes(100_002))


def keyboard_with(**button):
    return {"reply_markup": {"inline_keyboard": [[{"text": "Go", "callback_data": "go"} | button]]}}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"colour": "red"}, 'unknown field "colour"'),
        ({"read_timeout": 1}, 'unknown field "read_timeout"'),
        ({"reply_parameters": {"message": 1}}, 'unknown field "reply_parameters.message"'),
        (keyboard_with(colour="red"), 'unknown field "reply_markup.inline_keyboard.colour"'),
        (keyboard_with(callback_data=7), 'can\'t parse field "reply_markup.inline_keyboard.callback_data"'),
        ({"reply_markup": {"inline_keyboard": [{}]}}, 'can\'t parse field "reply_markup.inline_keyboard"'),
        ({"protect_content": 1}, 'can\'t parse field "protect_content"'),
        ({"message_thread_id": True}, 'can\'t parse field "message_thread_id"'),
        ({"text": None}, 'can\'t parse field "text"'),
    ],
)
async def test_an_unknown_field_or_a_wrong_type_is_refused(url, stand_in, anna, fields, reason):
    async with aiohttp.ClientSession() as client:
        call = {"chat_id": anna.id, "text": "Hi"} | fields
        answer = await (await client.post(f"{url}/bot{stand_in.token}/sendMessage", json=call)).json()
    assert (answer["error_code"], answer["description"]) == (400, f"Bad Request: {reason}")
    assert not anna.chat.messages[-1].from_bot
