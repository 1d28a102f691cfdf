"""The connection to the Bot API."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any, TypeVar, cast

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.delivery.transport import TIME_OUT, Transport
from bot.handlers.arrival import WANTED
from bot.screens.lobby.menus import COMMANDS
from bot.settings import Settings, SetupError
from bot.words import LANGUAGES, Words
from bot.workers.steady import Backoff

T = TypeVar("T")
Json = dict[str, Any]

REJECTED = "Telegram rejected the token. Check TELEGRAM_BOT_TOKEN against what @BotFather gave you."
START_TRIES = 5

log = logging.getLogger(__name__)

os.environ["PTB_TIMEDELTA"] = "1"  # The library's switch for giving periods as it will in its next version.


class Client(Bot):
    async def raw_updates(self, offset: int | None, seconds: int) -> list[Json]:
        """`get_updates` would fail for ever on a batch with one update that the library cannot read."""
        asked = {"offset": offset, "timeout": seconds, "allowed_updates": WANTED}
        return cast(list[Json], await self._post("getUpdates", asked, read_timeout=seconds + TIME_OUT))

    async def _do_post(self, endpoint: str, data: Json, **time_outs: Any) -> Any:
        """A sent message comes back with its keyboard, which is slow to read and of no use."""
        result = await super()._do_post(endpoint, data, **time_outs)
        if isinstance(result, dict):
            result.pop("reply_markup", None)
        return result


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Client]:
    request = Transport(settings.api_url)
    bot = Client(settings.token, f"{settings.api_url}/bot", f"{settings.api_url}/file/bot", request, request)
    try:
        await _greet(bot, settings)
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


async def pause_after(error: Exception, backoff: Backoff) -> None:
    if not isinstance(error, RetryAfter):
        return await backoff.wait()
    return await asyncio.sleep(cast(timedelta, error.retry_after).total_seconds())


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
        except TelegramError as error:
            await pause_after(error, backoff)


def commands(language: str, names: tuple[str, ...] = COMMANDS) -> list[BotCommand]:
    return [BotCommand(name, Words(language).plain("command", name=name)) for name in names]


async def download(bot: Bot, file_id: str) -> bytes:
    async def fetch() -> bytes:
        return bytes(await (await bot.get_file(file_id)).download_as_bytearray())

    return await retried(fetch)


async def _greet(bot: Bot, settings: Settings) -> None:
    try:
        await retried(bot.initialize, START_TRIES)
    except InvalidToken:
        raise SetupError(REJECTED) from None  # The library's own text holds the token.
    except TelegramError:
        raise SetupError(
            f"Cannot reach the Bot API at {settings.api_url}. Check the network, or NARDY_API_URL."
        ) from None
