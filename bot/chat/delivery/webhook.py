"""Taking updates by webhook. Telegram hears that one arrived only after it is committed."""

import asyncio
import hmac
import logging
import secrets
from contextlib import suppress
from typing import NoReturn
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.delivery.client import REJECTED, pause_after
from bot.chat.delivery.inbox import Inbox
from bot.chat.delivery.transport import read_update
from bot.chat.kit.arrival import WANTED
from bot.settings import SetupError
from bot.workers.retrying import Backoff

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_EVERY = 20.0
ORDER_PATIENCE = 0.3
"""Seconds for which an update waits for those before it. They may never come: ids can jump."""

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, url: str) -> None:
        self._bot, self._inbox, self._url = bot, inbox, url
        self._secret = secrets.token_urlsafe(32)
        self._turn = asyncio.Condition()
        self._waiting: list[int] = []
        self._expected: int | None = None
        self.routes = (web.post(urlsplit(url).path or "/", self.receive),)
        self.is_connected = self._heard = False

    async def run(self) -> NoReturn:
        backoff = Backoff()
        while True:
            try:
                await self._register()
                backoff.reset()
                await self._watch()
            except TelegramError as error:
                self.is_connected = False
                log.warning("Cannot reach Telegram: %s", error)
                await pause_after(error, backoff)

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest
        await self._wait_for_turn(update["update_id"])
        await self._inbox.receive(read_update(update))
        self.is_connected = self._heard = True
        return web.Response()

    async def _wait_for_turn(self, update_id: int) -> None:
        """Telegram posts several updates at once, and they arrive in any order."""
        self._waiting.append(update_id)
        async with self._turn:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(ORDER_PATIENCE):
                        await self._turn.wait_for(lambda: update_id == self._expected)
                await self._turn.wait_for(lambda: update_id == min(self._waiting))
            finally:
                self._waiting.remove(update_id)
                self._expected = update_id + 1
                self._turn.notify_all()

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(self._url, allowed_updates=WANTED, secret_token=self._secret)
        except InvalidToken:
            raise SetupError(REJECTED) from None
        except BadRequest as error:
            raise SetupError(f"Telegram refused the webhook: {error}.") from None
        self.is_connected = True

    async def _watch(self) -> None:
        """Silence may be a quiet club or a broken proxy, and only Telegram can tell which."""
        while True:
            self._heard = False
            await asyncio.sleep(CHECK_EVERY)
            if self._heard:
                continue
            info = await self._bot.get_webhook_info()
            if info.url != self._url:
                return log.error("Another copy of the bot has taken the webhook away. Stop one of the two.")
            self.is_connected = self._heard or not info.pending_update_count
            if not self.is_connected:
                log.warning("Telegram cannot deliver to the webhook: %s", info.last_error_message)
