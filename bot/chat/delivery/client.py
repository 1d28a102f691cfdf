"""The connection to the Bot API."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import TypeVar, cast

from telegram import Bot, Update
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from bot.chat.delivery.transport import TooManyRequests, Transport, read_update
from bot.chat.kit.arrival import WANTED, role_of
from bot.domain.clubs.club import Role
from bot.domain.refusals import Cause, Refusal
from bot.settings import Settings, SetupError
from bot.workers.retrying import Backoff

T = TypeVar("T")

REJECTED = "Telegram rejected the token. Check TELEGRAM_BOT_TOKEN against what @BotFather gave you."
ADMIN_PATIENCE = 2.0
"""Seconds. It is short because the later updates of that chat wait for the answer."""

log = logging.getLogger(__name__)


class Client(Bot):
    async def poll(self, offset: int | None, wait: timedelta) -> tuple[Update, ...]:
        try:
            return await self.get_updates(offset, timeout=wait, allowed_updates=WANTED)
        except TelegramError:
            raise
        except Exception:  # The library gives up a whole batch for one update that it cannot read.
            return tuple(map(read_update, json.loads(cast(Transport, self.request).last_batch)["result"]))

    async def role_in(self, group: int, user: int) -> Role | None:
        """None if Telegram does not say."""
        try:
            async with asyncio.timeout(ADMIN_PATIENCE):
                member = await self.get_chat_member(group, user)
        except ChatMigrated as moved:
            return await self.role_in(moved.new_chat_id, user)
        except (TelegramError, TimeoutError, TypeError) as error:  # The last is for a member it cannot read.
            log.warning("Admin rights could not be checked: %r", error)
            return None
        return role_of(member)

    async def download(self, file_id: str) -> bytes:
        try:
            file = await retried(lambda: self.get_file(file_id))
            return bytes(await retried(file.download_as_bytearray))
        except TelegramError as error:
            log.warning("A file could not be fetched: %s", error)
            raise Refusal(Cause.FILE_NOT_FETCHED) from None


@asynccontextmanager
async def connected(settings: Settings, tries: int = 5) -> AsyncIterator[Client]:
    url, request = settings.api_url, Transport(settings.api_url)
    bot = Client(settings.token, f"{url}/bot", f"{url}/file/bot", request, request)
    try:
        try:
            await retried(bot.initialize, tries)
        except InvalidToken:
            raise SetupError(REJECTED) from None  # The library's own text holds the token.
        except TelegramError:
            remedy = "Check the network, or NARDY_API_URL."
            raise SetupError(f"Cannot reach the Bot API at {url}. {remedy}") from None
        yield bot
    finally:
        await bot.shutdown()


async def retried(call: Callable[[], Awaitable[T]], tries: float = 3) -> T:
    """A refusal is final, though the library counts a 400 among its network errors."""
    backoff = Backoff()
    while True:
        try:
            return await call()
        except TelegramError as error:
            if not (tries := tries - 1) or isinstance(error, BadRequest | Forbidden | InvalidToken):
                raise
            await pause_after(error, backoff)


async def pause_after(error: Exception, backoff: Backoff) -> None:
    await (asyncio.sleep(error.seconds) if isinstance(error, TooManyRequests) else backoff.wait())
