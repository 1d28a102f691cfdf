"""The connection to the Bot API."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from warnings import catch_warnings

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from bot.screens.lobby.menus import COMMANDS
from bot.settings import Settings, SetupError
from bot.words import LANGUAGES, Words
from bot.workers.steady import Backoff

REJECTED = "Telegram rejected the token. Check TELEGRAM_BOT_TOKEN against what @BotFather gave you."
START_TRIES = 5
DOWNLOAD_TRIES = 3

log = logging.getLogger(__name__)


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Bot]:
    # The library gives up on a busy pool after a second. One pool serves polling too: making each is slow.
    request = HTTPXRequest(read_timeout=10, write_timeout=10, pool_timeout=10)
    bot = Bot(settings.token, f"{settings.api_url}/bot", f"{settings.api_url}/file/bot", request, request)
    try:
        await _greet(bot, settings)
        yield bot
    finally:
        await bot.shutdown()


async def register_commands(bot: Bot) -> None:
    """Until it works: the menu can wait for an outage to pass."""
    backoff = Backoff()
    while True:
        try:
            for language in LANGUAGES:
                code = None if language == "en" else language
                await bot.set_my_commands(commands(language), language_code=code)
                await bot.set_my_commands(
                    commands(language, ("play", "help")), BotCommandScopeAllGroupChats(), code
                )
            return None
        except BadRequest as error:
            return log.error("Telegram refused the command menu: %s", error)
        except TelegramError:
            await backoff.wait()


def commands(language: str, names: tuple[str, ...] = COMMANDS) -> list[BotCommand]:
    return [BotCommand(name, Words(language).plain("command", name=name)) for name in names]


async def download(bot: Bot, file_id: str) -> bytes:
    async def fetch() -> bytes:
        return bytes(await (await bot.get_file(file_id)).download_as_bytearray())

    backoff = Backoff()
    for _ in range(DOWNLOAD_TRIES - 1):
        with suppress(NetworkError, RetryAfter):
            return await fetch()
        await backoff.wait()
    return await fetch()


def seconds_asked(error: RetryAfter) -> float:
    with catch_warnings(action="ignore"):  # The library is changing this from a number to a timedelta.
        after = error.retry_after
    return after.total_seconds() if isinstance(after, timedelta) else after


async def _greet(bot: Bot, settings: Settings) -> None:
    backoff = Backoff()
    for _ in range(START_TRIES):
        try:
            return await bot.initialize()
        except InvalidToken:
            raise SetupError(REJECTED) from None  # The library's own text holds the token.
        except TelegramError:
            await backoff.wait()
    raise SetupError(f"Cannot reach the Bot API at {settings.api_url}. Check the network, or NARDY_API_URL.")
