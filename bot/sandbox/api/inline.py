"""Telegram's demands on the answer to an inline query."""

import re
from dataclasses import replace

from bot.sandbox.api.calls import Params
from bot.sandbox.api.content import read_caption, read_file, read_text
from bot.sandbox.api.keyboards import check_app_url, read_keyboard
from bot.sandbox.telegram.inline import Answer
from bot.sandbox.telegram.messages import Content
from bot.sandbox.telegram.wire import Json, bad_request
from bot.sandbox.telegram.world import World

MOST_RESULTS = 50
LONGEST_ID = 64
LONGEST_OFFSET = 64
CACHE_SECONDS = 300


def answer_inline_query(world: World, params: Params) -> bool:
    results = params.each("results")
    if len(results) > MOST_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    contents = {_id(result): _content(world, result) for result in results}
    if len(contents) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    if len(params.get("next_offset", "").encode()) > LONGEST_OFFSET:
        raise bad_request("NEXT_OFFSET_INVALID")
    world.inline.answer(
        params.get("inline_query_id", ""),
        Answer([result.fields for result in results], contents, _button(world, params.inner("button"))),
        params.get("cache_time", CACHE_SECONDS),
        params.get("is_personal", False),
    )
    return True


def _id(result: Params) -> str:
    result_id = result.get("id", "")
    if not 0 < len(result_id.encode()) <= LONGEST_ID:
        raise bad_request("RESULT_ID_INVALID")
    return result_id


def _content(world: World, result: Params) -> Content:
    kind, given = result.get("type", ""), result.inner("input_message_content")
    content = Content(keyboard=read_keyboard(world, result, apps_allowed=False))
    if kind == "photo":
        photo = read_file(world, Params(result.fields), "photo_file_id", "photo")
        if not given.fields:
            return replace(content, text=read_caption(world, result, "MEDIA_CAPTION_TOO_LONG"), file=photo)
    elif kind != "article":
        raise bad_request(f'can\'t parse inline query result: type "{kind}" is unsupported')
    elif not result.get("title", ""):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    return replace(content, text=read_text(world, given, "MESSAGE_TOO_LONG", name="message_text"))


def _button(world: World, button: Params) -> Json | None:
    if not button.fields:
        return None
    if not button.get("text", ""):
        raise bad_request("SWITCH_PM_TEXT_EMPTY")
    if "web_app" in button.fields:
        check_app_url(world, button.inner("web_app").get("url", ""))
    elif not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", button.get("start_parameter", "")):
        raise bad_request("START_PARAM_INVALID")
    return button.fields
