"""Telegram's demands on an inline keyboard."""

import re

from bot.sandbox.api.calls import Params
from bot.sandbox.api.webhook import is_loopback
from bot.sandbox.telegram.messages import Keyboard
from bot.sandbox.telegram.wire import bad_request
from bot.sandbox.telegram.world import World

LONGEST_ROW = 8
MOST_BUTTONS = 100
LONGEST_DATA = 64
LONGEST_COPY = 256
STYLES = ("", "primary", "success", "danger")
SWITCHES = {"switch_inline_query", "switch_inline_query_current_chat"}
CHAT_KINDS = ("user", "bot", "group", "channel")
URL = re.compile(r"tg://\S+|(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#].*)?")


def read_keyboard(world: World, params: Params, apps_allowed: bool) -> Keyboard:
    rows: Keyboard = params.inner("reply_markup").get("inline_keyboard", [])
    for row in rows:
        for button in Params({"inline_keyboard": row}).each("inline_keyboard"):
            _check(world, button, apps_allowed)
    if any(len(row) > LONGEST_ROW for row in rows) or sum(map(len, rows)) > MOST_BUTTONS:
        raise bad_request("reply markup is too long")
    return [row for row in rows if row]


def check_app_url(world: World, url: str) -> None:
    is_secure, is_local = url.startswith("https://"), is_loopback(url)
    if not ((is_secure and (is_local or URL.fullmatch(url))) or (is_local and not world.https_only)):
        raise bad_request(
            f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
        )


def _check(world: World, button: Params, apps_allowed: bool) -> None:
    if not button.get("text", ""):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    if button.get("style", "") not in STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if url := button.get("url", ""):
        if not URL.fullmatch(url):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    elif data := button.get("callback_data", ""):
        if len(data.encode()) > LONGEST_DATA:
            raise bad_request("BUTTON_DATA_INVALID")
    elif "copy_text" in button.fields:
        if not 0 < len(button.inner("copy_text").get("text", "")) <= LONGEST_COPY:
            raise bad_request("BUTTON_COPY_TEXT_INVALID")
    elif "web_app" in button.fields:
        check_app_url(world, button.inner("web_app").get("url", ""))
        if not apps_allowed:
            raise bad_request("BUTTON_TYPE_INVALID")
    elif "switch_inline_query_chosen_chat" in button.fields:
        choice = button.inner("switch_inline_query_chosen_chat")
        if not any(choice.get(f"allow_{kind}_chats", False) for kind in CHAT_KINDS):
            raise bad_request("at least one chat type must be allowed")
    elif not SWITCHES & button.fields.keys():
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
