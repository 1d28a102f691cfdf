"""What Telegram shows of the bot before anybody writes to it: menus, the menu button, descriptions."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import TelegramError

from bot.chat.delivery.client import retried
from bot.words import LANGUAGES, Words

COMMANDS = (
    "play",
    "games",
    "review",
    "stats",
    "learn",
    "rules",
    "dice",
    "settings",
    "resign",
    "feedback",
    "help",
)
GROUP_COMMANDS = ("play", "games", "top", "tournament", "puzzle", "language", "help")
"""Those in Telegram's menus. /help lists the rest."""
MENU_BUTTON = "🎲"
"""It has one label for all languages."""
_CODES = {None if language == "en" else language: Words(language) for language in LANGUAGES}
"""English is for all who have no language of their own here."""

log = logging.getLogger(__name__)


async def set_up_profile(bot: Bot, app_url: str | None) -> None:
    steps: dict[str, Callable[[], Awaitable[None]]] = {
        "command menu": partial(_register_commands, bot),
        "menu button": partial(_set_menu_button, bot, app_url),
        "description": partial(_describe, bot),
    }
    for name, step in steps.items():
        try:
            await retried(step, math.inf)  # These can wait for an outage to pass.
        except TelegramError as error:
            log.error("Telegram refused the %s: %s", name, error)


def commands(language: str) -> list[BotCommand]:
    words = Words(language)
    return [BotCommand(name, words("command", name=name)) for name in COMMANDS]


async def _register_commands(bot: Bot) -> None:
    for code, words in _CODES.items():
        in_groups = [BotCommand(name, words("group-command", name=name)) for name in GROUP_COMMANDS]
        await bot.set_my_commands(commands(words.language), language_code=code)
        await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), code)


async def _set_menu_button(bot: Bot, app_url: str | None) -> None:
    """Telegram remembers it, so a bot that has lost its app takes it back."""
    if app_url:
        await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(MENU_BUTTON, WebAppInfo(app_url)))
    elif isinstance(now := await bot.get_chat_menu_button(), MenuButtonWebApp) and now.text == MENU_BUTTON:
        await bot.set_chat_menu_button(menu_button=MenuButtonDefault())


async def _describe(bot: Bot) -> None:
    long = {code: (await bot.get_my_description(code)).description for code in _CODES}
    for code, text in _missing(long, lambda words: words("description")).items():
        await bot.set_my_description(text, code)
    short = {code: (await bot.get_my_short_description(code)).short_description for code in _CODES}
    for code, text in _missing(short, lambda words: words("short-description")).items():
        await bot.set_my_short_description(text, code)


def _missing(present: dict[str | None, str], own: Callable[[Words], str]) -> dict[str | None, str]:
    """An operator's text for everybody may be in any language, and one of ours would hide it."""
    if present[None] not in ("", own(_CODES[None])):
        return {}
    return {code: own(words) for code, words in _CODES.items() if not present[code]}
