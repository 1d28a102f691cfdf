"""Updates reach the bot as they do from Telegram."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest, Conflict


async def polling(stand_in, request):
    poll = asyncio.ensure_future(request)
    await stand_in.until(lambda: any(call.method == "getUpdates" for call in stand_in.calls))
    return poll


async def test_an_update_stays_until_an_offset_confirms_it(bot, stand_in, anna):
    second = anna.send("second")
    (first,) = await bot.get_updates(limit=1)
    assert len(stand_in.unconfirmed) == 2
    await bot.get_updates(offset=first.update_id + 1)
    assert stand_in.unconfirmed == [second]


async def test_a_redelivered_update_comes_once_more_despite_the_offset(bot, stand_in, anna):
    (update,) = stand_in.unconfirmed
    stand_in.redeliver(update)
    assert len(await bot.get_updates(offset=update["update_id"] + 1)) == 1
    assert not await bot.get_updates(offset=update["update_id"] + 1)


async def test_a_long_poll_wakes_for_an_allowed_update_only(bot, stand_in):
    poll = await polling(stand_in, bot.get_updates(timeout=600, allowed_updates=["message"]))
    boris = stand_in.user("Boris", language="ru")
    boris.block()
    boris.send("привет")
    (update,) = await poll
    assert (update.message.text, update.effective_user.language_code) == ("привет", "ru")


async def test_a_second_poller_ends_the_first(bot, stand_in):
    poll = await polling(stand_in, bot.get_updates(timeout=600))
    await bot.get_updates()
    with pytest.raises(Conflict, match="other getUpdates"):
        await poll


async def test_shutdown_does_not_wait_for_a_long_poll(stand_in):
    async with aiohttp.ClientSession() as client:
        async with stand_in.serve() as url:
            poll = await polling(stand_in, client.post(f"{url}/bot{stand_in.token}/getUpdates?timeout=600"))
        with pytest.raises(aiohttp.ClientError):
            await poll


async def test_in_a_group_the_bot_sees_only_its_commands_and_replies_to_it(bot, stand_in):
    boris, group = stand_in.user("Boris"), stand_in.group("Club")
    await bot.send_message(group.id, "Board")
    for text in ("hello", "try /play", "/play@other_bot", "/play", f"/dice@{stand_in.username}"):
        boris.send(text, group)
    boris.send("24/18", reply_to=group.messages[0])
    seen = [update.message.text for update in await bot.get_updates()]
    assert seen == ["/play", f"/dice@{stand_in.username}", "24/18"]


async def test_a_press_is_answered_once_briefly_and_in_time(bot, anna, clock):
    await bot.send_message(anna.id, "Board")
    press, late = (anna.press(anna.chat.messages[-1], "anything") for _ in range(2))
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(press.id, "x" * 201)
    await bot.answer_callback_query(press.id, "42")
    assert await press.answer() == "42"
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(press.id)
    clock.now += 16
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(late.id)


async def test_a_press_on_a_deleted_message_has_an_inaccessible_one(bot, anna):
    await bot.send_message(anna.id, "Board")
    board = anna.chat.messages[-1]
    anna.delete(board)
    press = anna.press(board, "go")
    press.expire()
    query = (await bot.get_updates())[-1].callback_query
    assert not query.message.is_accessible
    with pytest.raises(BadRequest, match="too old"):
        await query.answer()


async def test_a_webhook_gets_an_update_with_its_secret_until_it_accepts(bot, stand_in, anna):
    (update,), received = stand_in.unconfirmed, []

    async def hook(request):
        received.append((request.headers["X-Telegram-Bot-Api-Secret-Token"], await request.json()))
        return web.Response(status=500 if len(received) == 1 else 200)

    async with RawTestServer(hook) as server:
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="secret")
        await stand_in.until(lambda: not stand_in.unconfirmed)
    assert received == [("secret", update)] * 2
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert not await bot.get_updates()


async def test_a_webhook_elsewhere_is_refused(bot):
    with pytest.raises(BadRequest, match="loopback"):
        await bot.set_webhook("https://hook.invalid/")


async def test_the_menu_follows_the_scope_and_then_the_language(bot, stand_in, anna):
    boris = stand_in.user("Boris", language="ru")
    await bot.set_my_commands([("play", "Play")])
    await bot.set_my_commands([("play", "Играть")], language_code="ru")
    await bot.set_my_commands([("play", "Together")], BotCommandScopeAllGroupChats())
    menus = [stand_in.menu(anna), stand_in.menu(boris), stand_in.menu(boris, stand_in.group("Club"))]
    assert [menu[0]["description"] for menu in menus] == ["Play", "Играть", "Together"]
    with pytest.raises(BadRequest, match="command_invalid"):
        await bot.set_my_commands([("Play now", "Play")])


@pytest.mark.parametrize(("connections", "most"), [(None, 40), (3, 3)])
async def test_a_webhook_gets_many_updates_at_once(bot, stand_in, anna, connections, most):
    held, full, released = [], asyncio.Event(), asyncio.Event()

    async def hook(request):
        held.append(request)
        if len(held) == most:
            full.set()
        await released.wait()
        return web.Response()

    for _ in range(44):
        anna.send("more")
    async with RawTestServer(hook) as server, asyncio.timeout(30):
        await bot.set_webhook(str(server.make_url("/hook")), max_connections=connections)
        await full.wait()
        assert (await bot.get_webhook_info()).max_connections == len(held) == most
        released.set()
        await stand_in.until(lambda: not stand_in.unconfirmed)
    assert len(held) == 45


async def test_a_shuffled_webhook_gets_waiting_updates_last_first(bot, stand_in):
    stand_in.shuffle_webhook, boris, received = True, stand_in.user("Boris"), []

    async def hook(request):
        received.append((await request.json())["message"]["text"])
        return web.Response()

    async with RawTestServer(hook) as server:
        await bot.set_webhook(str(server.make_url("/hook")))
        for text in "123":
            boris.send(text)
        await stand_in.until(lambda: not stand_in.unconfirmed)
    assert received == ["3", "2", "1"]


async def test_a_press_waits_for_minutes_and_a_message_for_a_day(bot, anna, clock):
    anna.press(anna.chat.messages[0], "7")
    clock.now += 150
    assert [update.message.text for update in await bot.get_updates()] == ["/start"]
    clock.now += 24 * 3600
    assert not await bot.get_updates()
