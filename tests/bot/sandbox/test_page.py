"""The chat page behaves like two phones."""

import asyncio
import json
from urllib.parse import parse_qsl

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import (
    CopyTextButton,
    InlineQueryResultArticle,
    InputMediaPhoto,
    InputTextMessageContent,
    SwitchInlineQueryChosenChat,
    WebAppInfo,
)
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard

from tests.bot.sandbox.browser import open_page

expect = pytest.importorskip("playwright.async_api").expect

# A Mini App that lists what it is told.
APP = """<body><script>
const call = (eventType, eventData) => parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
addEventListener("message", ({ data }) => document.body.append(data));
call("iframe_ready");
</script>"""


@pytest.fixture
def heard(bot):
    """Waits for the bot's next update."""
    offset = 0

    async def next_update():
        nonlocal offset
        (update,) = await bot.get_updates(offset, limit=1, timeout=30)
        offset = update.update_id + 1
        return update

    return next_update


async def test_people_talk_to_the_bot_through_the_page(url, bot, heard, picture, browser):
    await bot.set_my_commands([("play", "Играть")], language_code="ru")
    async with open_page(browser, url) as page:
        anna, boris = page.get_by_test_id("phone-anna"), page.get_by_test_id("phone-boris")
        await anna.get_by_test_id("start").click()
        start = (await heard()).message
        assert (start.text, start.from_user.first_name) == ("/start", "Anna")

        await play_a_board(anna, start, heard, picture)
        await invite_a_friend(anna, boris, start, heard)
        await swap_files(page, anna, heard)
        await use_an_app(page, anna, start, heard)
        await challenge_inline(anna, boris, start, heard)
        await meet_in_the_group(anna, boris, heard)
        await answer_a_quiz(page, boris, heard)


async def play_a_board(anna, start, heard, picture):
    keyboard = Keyboard([[Button("13", callback_data="p13", style="primary")]])
    board = await start.reply_photo(picture(), "Your turn", reply_markup=keyboard, disable_notification=True)
    message, point = anna.locator(f"[data-id='{board.id}']"), anna.get_by_role("button", name="13")
    await point.click()
    query = (await heard()).callback_query
    await expect(point).to_have_attribute("aria-busy", "true")
    await query.answer("Blocked", show_alert=True)
    await expect(anna.get_by_role("alertdialog")).to_contain_text("Blocked")
    await anna.get_by_role("button", name="OK").click()
    await expect(point).not_to_have_attribute("aria-busy", "true")

    await board.edit_media(InputMediaPhoto(picture(size=(50, 40)), "🎲 <b>&lt;i&gt;</b> /help", "HTML"))
    await expect(message.get_by_test_id("text").locator("b")).to_have_text("<i>")
    await expect(message.get_by_test_id("photo")).to_have_js_property("naturalWidth", 50)
    await expect(message.get_by_test_id("silent")).to_be_visible()
    await expect(point).to_have_count(0)

    await message.get_by_test_id("reply").click()
    await anna.get_by_test_id("input").fill("24/18\n13/10")
    await anna.get_by_test_id("input").press("Enter")
    move = (await heard()).message
    assert (move.text, move.reply_to_message.id) == ("24/18\n13/10", board.id)
    await message.get_by_role("link", name="/help").click()
    assert (await heard()).message.text == "/help"


async def invite_a_friend(anna, boris, start, heard):
    invite = f"https://t.me/{start.get_bot().username}?start=join_1"
    buttons = [
        Button("Share", url=f"https://t.me/share/url?url={invite}"),
        Button("Copy", copy_text=CopyTextButton(invite)),
    ]
    await start.reply_text("Invite", reply_markup=Keyboard([buttons]))
    await anna.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await anna.get_by_role("button", name="Copy").click()
    assert await anna.page.evaluate("navigator.clipboard.readText()") == invite
    await anna.get_by_role("button", name="Share").click()
    await boris.get_by_test_id("shared-link").click()
    joined = (await heard()).message
    assert (joined.text, joined.from_user.language_code) == ("/start join_1", "ru")


async def swap_files(page, anna, heard):
    upload = {"name": "game.mat", "mimeType": "text/plain", "buffer": b"moves"}
    await anna.get_by_test_id("file").set_input_files(upload)
    sent = (await heard()).message
    assert await (await sent.document.get_file()).download_as_bytearray() == b"moves"
    await sent.reply_document(b"review", filename="review.txt")
    async with page.expect_download() as download:
        await anna.get_by_role("link", name="review.txt").click()
    assert await asyncio.to_thread((await (await download.value).path()).read_bytes) == b"review"


async def use_an_app(page, anna, start, heard):
    async def serve(request):
        return web.Response(text=APP, content_type="text/html")

    async with RawTestServer(serve) as server:
        button = Button("Touch", web_app=WebAppInfo(str(server.make_url("/?table=1"))))
        await start.reply_text("Board", reply_markup=Keyboard([[button]]))
        await anna.get_by_role("button", name="Touch").click()
        app = anna.get_by_test_id("app").content_frame.locator("body")
        await expect(app).to_contain_text("viewport_changed")

    async def call(method, **params):
        await app.evaluate("(_, args) => call(...args)", [f"web_app_{method}", params])

    launch = dict(parse_qsl(await app.evaluate("() => location.hash.slice(1)")))
    assert json.loads(dict(parse_qsl(launch["tgWebAppData"]))["user"])["id"] == start.from_user.id
    assert json.loads(launch["tgWebAppThemeParams"])["bg_color"] == "#ffffff"
    await page.get_by_test_id("dark").check()
    await expect(app).to_contain_text('"bg_color":"#17212b"')
    await call("request_content_safe_area")
    await expect(app).to_contain_text("content_safe_area_changed")
    await call("setup_closing_behavior", need_confirmation=True)
    await call("setup_back_button", is_visible=True)
    await anna.get_by_test_id("app-back").click()
    await expect(app).to_contain_text("back_button_pressed")
    await call("request_write_access")
    await anna.get_by_test_id("choice-allow").click()
    assert (await heard()).message.write_access_allowed
    await expect(app).to_contain_text('"status":"allowed"')
    await anna.get_by_test_id("app-close").click()
    await anna.get_by_test_id("choice-close").click()
    await expect(anna.get_by_test_id("app")).to_have_count(0)


async def challenge_inline(anna, boris, start, heard):
    choice = SwitchInlineQueryChosenChat("long", allow_user_chats=True)
    button = Button("Challenge", switch_inline_query_chosen_chat=choice)
    await start.reply_text("Whom?", reply_markup=Keyboard([[button]]))
    await anna.get_by_role("button", name="Challenge").click()
    await anna.get_by_test_id("choice-friend").click()
    first = (await heard()).inline_query
    await first.answer([])
    await anna.get_by_test_id("input").fill("@bot short")
    query = (await heard()).inline_query
    assert (first.query, query.query, query.chat_type) == ("long", "short", "private")
    accept = Keyboard([[Button("Accept", callback_data="yes")]])
    await query.answer([InlineQueryResultArticle("1", "Invite", InputTextMessageContent("Play?"), accept)])
    await anna.get_by_test_id("inline-result").click()
    assert (await heard()).chosen_inline_result.result_id == "1"
    await boris.get_by_test_id("tab-friend").click()
    await boris.get_by_role("button", name="Accept").click()
    press = (await heard()).callback_query
    await press.answer()
    await press.edit_message_text("Accepted")
    await expect(anna.get_by_test_id("text")).to_have_text("Accepted")


async def answer_a_quiz(page, boris, heard):
    await boris.get_by_test_id("owner").select_option("Vera")
    await expect(boris).to_be_hidden()
    vera = page.get_by_test_id("phone-vera")
    await vera.get_by_test_id("tab-group").click()
    await vera.get_by_test_id("input").fill("/puzzle")
    await vera.get_by_test_id("send").click()
    chat = (await heard()).message.chat
    assert [admin.user.first_name for admin in await chat.get_administrators()] == ["Anna"]
    quiz = {"type": "quiz", "correct_option_ids": [0], "explanation": "Make the point"}
    await chat.send_poll("Best play?", ["8/5 6/5", "24/20"], is_anonymous=False, **quiz)
    await vera.get_by_role("button", name="24/20").click()
    answer = (await heard()).poll_answer
    assert (answer.user.first_name, answer.option_ids) == ("Vera", (1,))
    await expect(vera.get_by_test_id("poll")).to_contain_text("Make the point")
    await expect(page.get_by_test_id("phone-anna").get_by_test_id("poll")).not_to_contain_text(
        "Make the point"
    )


async def meet_in_the_group(anna, boris, heard):
    await boris.get_by_test_id("tab-group").click()
    await boris.get_by_test_id("menu").click()
    await boris.get_by_role("menuitem", name="Играть").click()
    assert (await heard()).message.chat.type == "group"
    await anna.get_by_test_id("tab-group").click()
    await expect(anna.get_by_test_id("text")).to_have_text("/play@nardy_sandbox_bot")


@pytest.mark.parametrize("header", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}])
async def test_the_page_refuses_other_sites(url, stand_in, header):
    async with aiohttp.ClientSession(url, headers=header) as client:
        assert (await client.get("/page/events")).status == 403
        assert (await client.post("/page/0/private/send", data={"text": "/start"})).status == 403
    assert stand_in.unconfirmed == []
