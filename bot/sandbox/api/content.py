"""Telegram's demands on what a message shows: its text, file, keyboard or poll."""

import re

from bot.sandbox.api.calls import Params
from bot.sandbox.api.markup import parse_html
from bot.sandbox.api.webhook import is_loopback
from bot.sandbox.telegram.chats import Keyboard
from bot.sandbox.telegram.files import StoredFile
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.text import EntityText, tidy, units
from bot.sandbox.telegram.wire import bad_request, now
from bot.sandbox.telegram.world import World

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
LONGEST_ROW = 8
MOST_BUTTONS = 100
LONGEST_DATA = 64
LONGEST_COPY = 256
STYLES = ("", "primary", "success", "danger")
SWITCHES = {"switch_inline_query", "switch_inline_query_current_chat"}
CHAT_KINDS = ("user", "bot", "group", "channel")
URL = re.compile(r"tg://\S+|(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#].*)?")
LONGEST_QUESTION = 300
LONGEST_OPTION = 100
MOST_OPTIONS = 12
LONGEST_EXPLANATION = 200
MOST_LINE_FEEDS = 2
OPEN_SECONDS = range(5, 2_628_001)


def read_text(world: World, params: Params, too_long: str, name: str = "text") -> EntityText:
    if not params.get(name, ""):
        raise bad_request("message text is empty")
    text = parse(world, params.get(name, ""), params.get("parse_mode", ""))
    if not text.plain:
        raise bad_request("text must be non-empty")
    if units(text.plain) > LONGEST_TEXT:
        raise bad_request(too_long)
    return text


def read_caption(world: World, params: Params, too_long: str) -> EntityText:
    caption = parse(world, params.get("caption", ""), params.get("parse_mode", ""))
    if units(caption.plain) > LONGEST_CAPTION:
        raise bad_request(too_long)
    return caption


def parse(world: World, source: str, mode: str) -> EntityText:
    if mode.upper() not in ("", "HTML"):
        raise bad_request("unsupported parse_mode")
    return parse_html(source, world.person) if mode else tidy(source)


def read_file(world: World, params: Params, name: str, kind: str) -> StoredFile:
    reference = f"attach://{name}" if name in params.uploads else params.get(name, "")
    if upload := params.uploads.get(reference.removeprefix("attach://")):
        if not upload.data:
            raise bad_request("file must be non-empty")
        return (
            world.files.add_photo(upload.data) if kind == "photo" else world.files.keep(StoredFile(*upload))
        )
    if not reference:
        raise bad_request(f"there is no {kind} in the request")
    file = world.files.reuse(reference)
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if (actual := "photo" if file.pixels else "document") != kind:
        raise bad_request(f"can't use file of type {actual.title()} as {kind.title()}")
    return file


def read_keyboard(world: World, params: Params, apps_allowed: bool) -> Keyboard:
    rows: Keyboard = params.inner("reply_markup").get("inline_keyboard", [])
    for row in rows:
        for button in row:
            _check_button(world, Params(button), apps_allowed)
    if any(len(row) > LONGEST_ROW for row in rows) or sum(map(len, rows)) > MOST_BUTTONS:
        raise bad_request("reply markup is too long")
    return [row for row in rows if row]


def check_app_url(world: World, url: str) -> None:
    is_secure, is_local = url.startswith("https://"), is_loopback(url)
    if not ((is_secure and (is_local or URL.fullmatch(url))) or (is_local and not world.https_only)):
        raise bad_request(
            f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
        )


def _check_button(world: World, button: Params, apps_allowed: bool) -> None:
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


def read_poll(world: World, params: Params) -> Poll:
    kind = params.get("type", "regular")
    if kind not in ("regular", "quiz"):
        raise bad_request("unsupported poll type specified")
    if params.get("allows_multiple_answers", False):
        raise bad_request("the sandbox has no polls with multiple answers")
    question = _words(params.get("question", ""), "poll question", LONGEST_QUESTION)
    options = [
        _words(each.get("text", ""), "poll options", LONGEST_OPTION) for each in params.each("options")
    ]
    if not options:
        raise bad_request("poll must have at least one answer option")
    if len(options) > MOST_OPTIONS:
        raise bad_request(f"poll can't have more than {MOST_OPTIONS} options")
    quiz = kind == "quiz"
    return Poll(
        question,
        options,
        anonymous=params.get("is_anonymous", True),
        correct=_correct(params, len(options)) if quiz else [],
        explanation=_explanation(world, params) if quiz else EntityText(),
        revoting=params.get("allows_revoting", not quiz),
        close_date=_close_date(params),
    )


def _words(text: str, what: str, longest: int) -> str:
    if not text.strip():
        raise bad_request(f"{what} must be non-empty")
    if units(text.strip()) > longest:
        raise bad_request(f"{what} length must not exceed {longest}")
    return text.strip()


def _correct(params: Params, options: int) -> list[int]:
    correct: list[int] = params.get("correct_option_ids", [])
    if not correct or correct != [option for option in range(options) if option in correct]:
        raise bad_request("wrong correct option ID specified")
    return correct


def _explanation(world: World, params: Params) -> EntityText:
    text = parse(world, params.get("explanation", ""), params.get("explanation_parse_mode", ""))
    if units(text.plain) > LONGEST_EXPLANATION or text.plain.count("\n") > MOST_LINE_FEEDS:
        raise bad_request("message is too long")
    return text


def _close_date(params: Params) -> int | None:
    start = now()
    if params.get("is_closed", False):
        return start
    if not params.fields.keys() & {"open_period", "close_date"}:
        return None
    seconds = params.get("open_period", params.get("close_date", 0) - start)
    if seconds not in OPEN_SECONDS:
        raise bad_request("wrong poll open period specified")
    return start + seconds
