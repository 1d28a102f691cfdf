"""The bot's own small server: the health route, and the webhook if there is one."""

import hmac
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot, Update
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.delivery.client import REJECTED
from bot.delivery.inbox import Inbox
from bot.handlers.arrival import WANTED
from bot.settings import SetupError
from bot.workers.steady import Backoff

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

Health = Callable[[], Awaitable[dict[str, object]]]


@dataclass(frozen=True)
class Address:
    host: str
    port: int


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, url: str) -> None:
        self._bot, self._inbox, self._url = bot, inbox, url
        self._secret = secrets.token_urlsafe(32)
        self.path = urlsplit(url).path or "/"
        self.connected = False

    async def run(self) -> None:
        backoff = Backoff()
        while not self.connected:
            try:
                self.connected = await self._bot.set_webhook(
                    self._url, allowed_updates=WANTED, secret_token=self._secret
                )
            except InvalidToken:
                raise SetupError(REJECTED) from None
            except BadRequest as error:
                raise SetupError(f"Telegram refused the webhook: {error}.") from None
            except TelegramError:
                await backoff.wait()

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = Update.de_json(await request.json(), self._bot)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise web.HTTPBadRequest from None
        await self._inbox.receive(update)
        return web.Response()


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
