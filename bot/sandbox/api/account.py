"""The methods that name no chat: updates, files and the answers to queries."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace

import aiohttp

from bot.sandbox.api.calls import Params
from bot.sandbox.api.content import (
    CHAT_KINDS,
    check_app_url,
    read_caption,
    read_file,
    read_keyboard,
    read_text,
)
from bot.sandbox.api.webhook import is_loopback
from bot.sandbox.telegram.chats import Content
from bot.sandbox.telegram.files import StoredFile
from bot.sandbox.telegram.queries import ButtonPress, InlineAnswer, PreparedMessage
from bot.sandbox.telegram.text import units
from bot.sandbox.telegram.updates import WebhookTarget
from bot.sandbox.telegram.wire import Json, bad_request, now
from bot.sandbox.telegram.world import World

MOST_UPDATES = 100
USUAL_CONNECTIONS = 40
MOST_CONNECTIONS = 100
LONGEST_TOAST = 200
LARGEST_DOWNLOAD = 20 * 2**20
MOST_RESULTS = 50
LONGEST_ID = 64
LONGEST_OFFSET = 64
CACHE_SECONDS = 300
LARGEST_PHOTO = 5 * 2**20
PREPARED_SECONDS = 3600


async def get_updates(world: World, params: Params) -> list[Json]:
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    limit = min(max(params.get("limit", MOST_UPDATES), 1), MOST_UPDATES)
    return await world.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


def get_me(world: World, params: Params) -> Json:
    return world.bot | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": True,
        "has_main_web_app": bool(world.main_app),
    }


def set_webhook(world: World, params: Params) -> bool:
    url, secret = params.get("url", ""), params.get("secret_token", "")
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers only to a loopback address")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    delete_webhook(world, params)
    if url:
        connections = min(max(params.get("max_connections", USUAL_CONNECTIONS), 1), MOST_CONNECTIONS)
        world.updates.webhook = WebhookTarget(url, secret, connections)
    return True


def delete_webhook(world: World, params: Params) -> bool:
    if params.get("drop_pending_updates", False):
        world.updates.waiting.clear()
    world.updates.webhook = None
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    updates = world.updates
    return {
        "url": updates.webhook.url if updates.webhook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(updates.waiting),
    } | ({"max_connections": updates.webhook.connections} if updates.webhook else {})


def answer_callback_query(world: World, params: Params) -> bool:
    toast = params.get("text", "")
    if units(toast) > LONGEST_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    press = world.queries.take(params.get("callback_query_id", ""), ButtonPress)
    press.toast, press.alert, press.url = toast, params.get("show_alert", False), params.get("url", "")
    return True


def get_file(world: World, params: Params) -> Json:
    file = world.files.get(params.get("file_id", ""))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > LARGEST_DOWNLOAD:
        raise bad_request("file is too big")
    return file.json() | {"file_path": f"files/{file.id}"}


async def answer_inline_query(world: World, params: Params) -> bool:
    results = params.each("results")
    if len(results) > MOST_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    contents = {_id(result): await _content(world, result) for result in results}
    if len(contents) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    if len(params.get("next_offset", "").encode()) > LONGEST_OFFSET:
        raise bad_request("NEXT_OFFSET_INVALID")
    world.queries.answer_inline(
        params.get("inline_query_id", ""),
        InlineAnswer([result.fields for result in results], contents, _button(world, params.inner("button"))),
        params.get("cache_time", CACHE_SECONDS),
        params.get("is_personal", False),
    )
    return True


async def save_prepared_inline_message(world: World, params: Params) -> Json:
    user, result = params.get("user_id", 0), params.inner("result")
    kinds = [kind for kind in CHAT_KINDS if params.get(f"allow_{kind}_chats", False)]
    if user not in world.users:
        raise bad_request("user not found")
    if not kinds:
        raise bad_request("at least one chat type must be allowed")
    _id(result)
    prepared = PreparedMessage(user, await _content(world, result), kinds, now() + PREPARED_SECONDS)
    world.queries.prepared[name := secrets.token_urlsafe(12)] = prepared
    return {"id": name, "expiration_date": prepared.expires}


async def _photo(world: World, result: Params) -> StoredFile:
    if not (url := result.get("photo_url", "")):
        return read_file(world, Params(result.fields), "photo_file_id", "photo")
    if not result.get("thumbnail_url", ""):
        raise bad_request("PHOTO_THUMB_URL_EMPTY")
    if not is_loopback(url):
        raise bad_request("the sandbox fetches photos only from a loopback address")
    with suppress(aiohttp.ClientError):
        async with aiohttp.request("GET", url, allow_redirects=False, raise_for_status=True) as response:
            if response.content_type == "image/jpeg" and len(data := await response.read()) <= LARGEST_PHOTO:
                return world.files.add_photo(data)
    raise bad_request("failed to get HTTP URL content")


def _id(result: Params) -> str:
    result_id = result.get("id", "")
    if not 0 < len(result_id.encode()) <= LONGEST_ID:
        raise bad_request("RESULT_ID_INVALID")
    return result_id


async def _content(world: World, result: Params) -> Content:
    kind, given = result.get("type", ""), result.inner("input_message_content")
    content = Content(keyboard=read_keyboard(world, result, apps_allowed=False))
    if kind == "photo":
        photo = await _photo(world, result)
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
