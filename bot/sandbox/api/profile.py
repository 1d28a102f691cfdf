"""The methods for the bot's profile: commands, descriptions and the menu button."""

import re

from bot.sandbox.api.calls import Params
from bot.sandbox.api.content import check_app_url
from bot.sandbox.telegram.wire import Json, bad_request
from bot.sandbox.telegram.world import World

MOST_COMMANDS = 100
LONGEST_DESCRIPTION = 256
"""Of a command."""
LONGEST_TEXTS = {"description": 512, "short_description": 120}


def set_my_commands(world: World, params: Params) -> bool:
    commands, scope = params.each("commands"), params.inner("scope")
    language = _language(params)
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


def set_my_description(world: World, params: Params) -> bool:
    return _describe(world, params, "description")


def set_my_short_description(world: World, params: Params) -> bool:
    return _describe(world, params, "short_description")


def get_my_description(world: World, params: Params) -> Json:
    return {"description": world.descriptions.get(("description", _language(params)), "")}


def get_my_short_description(world: World, params: Params) -> Json:
    return {"short_description": world.descriptions.get(("short_description", _language(params)), "")}


def set_chat_menu_button(world: World, params: Params) -> bool:
    button = params.inner("menu_button")
    if (kind := button.get("type", "default")) == "web_app":
        if not button.get("text", ""):
            raise bad_request("menu button text must be non-empty")
        check_app_url(world, button.inner("web_app").get("url", ""))
    elif kind not in ("default", "commands"):
        raise bad_request("unsupported menu button type")
    world.menu_buttons[_private_chat(world, params)] = {} if kind == "default" else button.fields
    return True


def get_chat_menu_button(world: World, params: Params) -> Json:
    return world.menu_button(_private_chat(world, params))


def _describe(world: World, params: Params, name: str) -> bool:
    if len(text := params.get(name, "")) > LONGEST_TEXTS[name]:
        raise bad_request("BOT_DESC_INVALID")
    world.descriptions[name, _language(params)] = text
    return True


def _language(params: Params) -> str:
    if not re.fullmatch(r"([a-z]{2})?", language := params.get("language_code", "")):
        raise bad_request("invalid language code specified")
    return language


def _private_chat(world: World, params: Params) -> int:
    if (chat := params.get("chat_id", 0)) and chat not in world.users:
        raise bad_request("user not found")
    return chat
