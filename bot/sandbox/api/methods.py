"""The methods of the Bot API, by name."""

import re
from collections.abc import Callable

from bot.sandbox.api import chats, inline, messages
from bot.sandbox.api.calls import Params
from bot.sandbox.api.webhook import is_loopback
from bot.sandbox.telegram.text import units
from bot.sandbox.telegram.updates import Webhook
from bot.sandbox.telegram.wire import Json, Refusal, bad_request
from bot.sandbox.telegram.world import World

MOST_UPDATES = 100
USUAL_CONNECTIONS = 40
MOST_CONNECTIONS = 100
MOST_COMMANDS = 100
LONGEST_DESCRIPTION = 256
LONGEST_TOAST = 200
LARGEST_DOWNLOAD = 20 * 2**20


async def perform(world: World, method: str, params: Params) -> object:
    if method == "getUpdates":
        return await get_updates(world, params)
    if method not in METHODS:
        raise Refusal(404, "Not Found")
    return METHODS[method](world, params)


async def get_updates(world: World, params: Params) -> list[Json]:
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    limit = min(max(params.get("limit", MOST_UPDATES), 1), MOST_UPDATES)
    return await world.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


def get_me(world: World, params: Params) -> Json:
    abilities = {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": True,
        "has_main_web_app": False,
    }
    return world.bot | abilities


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
        world.updates.webhook = Webhook(url, secret, connections)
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


def set_my_commands(world: World, params: Params) -> bool:
    commands, scope, language = (
        params.each("commands"),
        params.inner("scope"),
        params.get("language_code", ""),
    )
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    if len(commands) > MOST_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < len(command.get("description", "").strip()) <= LONGEST_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    audience = (scope.get("type", "default"), scope.get("chat_id", 0), language)
    world.commands[audience] = [command.fields for command in commands]
    return True


def answer_callback_query(world: World, params: Params) -> bool:
    toast = params.get("text", "")
    if units(toast) > LONGEST_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    world.presses.answer(
        params.get("callback_query_id", ""), toast, params.get("show_alert", False), params.get("url", "")
    )
    return True


def get_file(world: World, params: Params) -> Json:
    file = world.files.get(params.get("file_id", ""))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > LARGEST_DOWNLOAD:
        raise bad_request("file is too big")
    return file.json() | {"file_path": f"files/{file.id}"}


METHODS: dict[str, Callable[[World, Params], object]] = {
    "getMe": get_me,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "setMyCommands": set_my_commands,
    "answerCallbackQuery": answer_callback_query,
    "answerInlineQuery": inline.answer_inline_query,
    "getFile": get_file,
    "getChatMember": chats.get_chat_member,
    "getChatAdministrators": chats.get_chat_administrators,
    "pinChatMessage": chats.pin_chat_message,
    "unpinChatMessage": chats.unpin_chat_message,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "sendDocument": messages.send_document,
    "sendPoll": messages.send_poll,
    "sendChatAction": messages.send_chat_action,
    "editMessageText": messages.edit_message_text,
    "editMessageCaption": messages.edit_message_caption,
    "editMessageMedia": messages.edit_message_media,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "deleteMessage": messages.delete_message,
}
