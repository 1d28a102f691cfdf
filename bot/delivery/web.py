"""The bot's own small server: the health route, and the webhook if there is one."""

import asyncio
import hmac
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NoReturn
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.delivery.client import REJECTED, pause_after
from bot.delivery.inbox import Inbox
from bot.handlers.arrival import WANTED
from bot.settings import SetupError
from bot.workers.steady import Backoff

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_EVERY = 20.0

Health = Callable[[], Awaitable[dict[str, object]]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Address:
    host: str
    port: int


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, url: str) -> None:
        self._bot, self._inbox, self._url = bot, inbox, url
        self._secret = secrets.token_urlsafe(32)
        self.path = urlsplit(url).path or "/"
        self.connected = self._heard = False

    async def run(self) -> NoReturn:
        backoff = Backoff()
        while True:
            try:
                await self._register()
                backoff.reset()
                await self._watch()
            except TelegramError as error:
                self.connected = False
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
        await self._inbox.receive(update)
        self.connected = self._heard = True
        return web.Response()

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(self._url, allowed_updates=WANTED, secret_token=self._secret)
        except InvalidToken:
            raise SetupError(REJECTED) from None
        except BadRequest as error:
            raise SetupError(f"Telegram refused the webhook: {error}.") from None
        self.connected = True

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
            self.connected = self._heard or not info.pending_update_count
            if not self.connected:
                log.warning("Telegram cannot deliver to the webhook: %s", info.last_error_message)


@asynccontextmanager
async def serving(address: Address, health: Health, webhook: Webhook | None) -> AsyncIterator[None]:
    async def report(_: web.Request) -> web.Response:
        figures = await health()
        return web.json_response(figures, status=200 if figures["ok"] else 503)

    application = web.Application()
    application.router.add_get("/health", report)
    if webhook:
        application.router.add_post(webhook.path, webhook.receive)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            raise SetupError(f"Cannot listen on {address.host}:{address.port}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()
