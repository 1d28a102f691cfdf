"""The connection to the Bot API."""

import asyncio
import logging
import os
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any, TypeVar, cast

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, ChatMember
from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.warnings import PTBUserWarning

from bot.chat.delivery.transport import TIME_OUT, Transport
from bot.chat.lobby.menus import COMMANDS, GROUP_COMMANDS
from bot.domain.refusals import Cause, Refusal
from bot.settings import Settings, SetupError
from bot.words import LANGUAGES, Words
from bot.workers.retrying import Backoff

T = TypeVar("T")
Json = dict[str, Any]

REJECTED = "Telegram rejected the token. Check TELEGRAM_BOT_TOKEN against what @BotFather gave you."
START_TRIES = 5
ADMIN_PATIENCE = 2.0
"""Seconds. It is short because later updates wait for the answer."""

log = logging.getLogger(__name__)

os.environ["PTB_TIMEDELTA"] = "1"  # The library's switch for giving periods as it will in its next version.


class Client(Bot):
    async def call(self, method: str, wait: float = 0, /, **fields: object) -> Any:
        """A method with plain JSON in and out.

        As the library's objects a board's keys cost more than the tap that led to them, and one update
        that the library cannot read would spoil its whole batch for ever.
        """
        given = {name: value for name, value in fields.items() if value is not None}
        try:
            return await self.do_api_request(method, given, read_timeout=wait + TIME_OUT if wait else None)
        except EndPointNotFound:
            raise InvalidToken from None  # The methods that the bot calls do exist.

    async def is_admin(self, group: int, user: int) -> bool | None:
        """None if Telegram does not say."""
        try:
            async with asyncio.timeout(ADMIN_PATIENCE):
                member = await self.call("getChatMember", chat_id=group, user_id=user)
        except ChatMigrated as moved:
            return await self.is_admin(moved.new_chat_id, user)
        except (TelegramError, TimeoutError) as error:
            log.warning("Admin rights could not be checked: %r", error)
            return None
        return member["status"] in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def download(self, file_id: str) -> bytes:
        async def fetch() -> bytes:
            return bytes(await (await self.get_file(file_id)).download_as_bytearray())

        try:
            return await retried(fetch)
        except TelegramError as error:
            log.warning("A file could not be fetched: %s", error)
            raise Refusal(Cause.FILE_NOT_FETCHED) from None


@asynccontextmanager
async def connected(settings: Settings, tries: int = START_TRIES) -> AsyncIterator[Client]:
    warnings.filterwarnings("ignore", "Please use 'Bot", PTBUserWarning)  # Of `Client.call`.
    request = Transport(settings.api_url)
    bot = Client(settings.token, f"{settings.api_url}/bot", f"{settings.api_url}/file/bot", request, request)
    try:
        await _greet(bot, settings, tries)
        yield bot
    finally:
        await bot.shutdown()


async def retried(call: Callable[[], Awaitable[T]], tries: int = 3) -> T:
    """A refusal is final, though the library counts a 400 among its network errors."""
    backoff = Backoff()
    for _ in range(tries - 1):
        try:
            return await call()
        except (BadRequest, Forbidden, InvalidToken):
            raise
        except TelegramError as error:
            await pause_after(error, backoff)
    return await call()


def seconds_of(error: RetryAfter) -> float:
    return cast(timedelta, error.retry_after).total_seconds()


async def pause_after(error: Exception, backoff: Backoff) -> None:
    await (asyncio.sleep(seconds_of(error)) if isinstance(error, RetryAfter) else backoff.wait())


async def register_commands(bot: Bot) -> None:
    """Until it works: the menu can wait for an outage to pass."""
    backoff = Backoff()
    while True:
        try:
            for language in LANGUAGES:
                code = None if language == "en" else language
                await bot.set_my_commands(commands(language), language_code=code)
                await bot.set_my_commands(_group_commands(language), BotCommandScopeAllGroupChats(), code)
            return None
        except BadRequest as error:
            return log.error("Telegram refused the command menu: %s", error)
        except TelegramError as error:
            await pause_after(error, backoff)


def commands(language: str) -> list[BotCommand]:
    words = Words(language)
    return [BotCommand(name, words("command", name=name)) for name in COMMANDS]


def _group_commands(language: str) -> list[BotCommand]:
    words = Words(language)
    return [BotCommand(name, words("group-command", name=name)) for name in GROUP_COMMANDS]


async def _greet(bot: Bot, settings: Settings, tries: int) -> None:
    try:
        await retried(bot.initialize, tries)
    except InvalidToken:
        raise SetupError(REJECTED) from None  # The library's own text holds the token.
    except TelegramError:
        raise SetupError(
            f"Cannot reach the Bot API at {settings.api_url}. Check the network, or NARDY_API_URL."
        ) from None
