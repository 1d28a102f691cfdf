"""The checks of `nardy doctor`. None fetches an update, sets a webhook or writes to the database."""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus
from pathlib import Path
from typing import Literal

import aiohttp
from telegram.error import TelegramError

from bot.chat.delivery import client, sending
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.screen import keyboard
from bot.chat.kit.site import Site
from bot.dialogs.rules import rule_page
from bot.domain.clock import HOUR
from bot.domain.person import Person
from bot.settings import DATABASE, NEEDS_HTTPS, Settings, SetupError
from bot.store.file import VERSION, check_sqlite, damage_in, version_of
from bot.webapp.dismissal import CloseCode
from bot.words import Words

LEAST_MEGABYTES = 100
DRAINING = 3.0
"""Seconds in which a running bot would have fetched the updates that wait."""
APP_PATIENCE = 15
NO_ADMIN_CHAT = "set NARDY_ADMIN_CHAT to your chat's id to have one sent and edited."
INLINE_IS_OFF = "Inline mode is off: for invites from any chat, send /setinline to @BotFather."
MAIN_APP_IS_OFF = (
    "The Main Mini App is off: for invites that open straight onto the board, send /mybots to @BotFather,"
    " choose Bot Settings, Configure Mini App and Enable Mini App, give it {url} and restart the bot."
)


@dataclass(frozen=True)
class CheckResult:
    check: str
    state: Literal["ok", "skipped", "FAILED"]
    text: str
    """With the remedy, unless all is well."""


async def check_up(settings: Settings) -> AsyncIterator[CheckResult]:
    yield await _checked("Database", asyncio.to_thread(_database, settings.database or DATABASE))
    try:
        settings.check_token()
        async with client.connected(settings, tries=1) as bot:
            inline = "" if bot.bot.supports_inline_queries else f" {INLINE_IS_OFF}"
            main_app = "" if bot.bot.has_main_web_app or not settings.app_url else f" {MAIN_APP_IS_OFF}"
            advice = inline + main_app.format(url=settings.app_url)
            yield CheckResult("Token", "ok", f"this is @{bot.username}.{advice}")
            yield await _checked("Updates", _updates(bot))
            if settings.admin_chat is None:
                yield CheckResult("Board", "skipped", NO_ADMIN_CHAT)
            else:
                yield await _checked("Board", _board(bot, settings.admin_chat, settings.app_url))
    except SetupError as error:
        yield CheckResult("Token", "FAILED", str(error))
        for check in ("Updates", "Board"):
            yield CheckResult(check, "skipped", "it needs a working token.")
    if settings.app_url is None:
        yield CheckResult("App", "skipped", "set NARDY_APP_URL to offer the touch board.")
    else:
        yield await _checked("App", _app(settings, settings.app_url))


async def _checked(name: str, check: Awaitable[str]) -> CheckResult:
    try:
        return CheckResult(name, "ok", await check)
    except SetupError as error:
        return CheckResult(name, "FAILED", str(error))
    except TelegramError as error:
        return CheckResult(name, "FAILED", f"Telegram answered “{error}”. Try again in a minute.")


def _database(path: Path) -> str:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    try:
        check_sqlite()
        if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
            raise SetupError(f"This user may not write {path}. Run as the bot's user, or set NARDY_DB.")
        if shutil.disk_usage(folder).free < LEAST_MEGABYTES * 2**20:
            raise SetupError(f"Under {LEAST_MEGABYTES} MB are free in {folder}. Make room.")
        if not path.exists():
            return f"{path} will be made at the first start."
        version = version_of(path)
        if damage := damage_in(path):
            raise SetupError(f"{path} is damaged ({damage}). Stop the bot and restore a backup.")
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot read {path}: {error}. Check NARDY_DB, or restore a backup.") from None
    upgrade = f" The next start brings it to format {VERSION}: back it up first."
    return f"{path} is sound, in format {version}.{'' if version == VERSION else upgrade}"


async def _updates(bot: client.Client) -> str:
    if (info := await bot.get_webhook_info()).pending_update_count:
        await asyncio.sleep(DRAINING)
        info = await bot.get_webhook_info()
    waiting, failed = info.pending_update_count, info.last_error_date
    if info.url and waiting:
        said = f" (“{info.last_error_message}”)" if failed and time.time() - failed.timestamp() < HOUR else ""
        remedy = "Start the bot and check the proxy, or run it without --webhook."
        raise SetupError(f"{waiting} cannot be delivered to {info.url}{said}. {remedy}")
    if waiting:
        raise SetupError(f"{waiting} wait, and nothing is polling for them. Start `nardy run`.")
    return f"by {f'webhook at {info.url}' if info.url else 'polling'}, and none wait."


async def _board(bot: client.Client, chat: int, app_url: str | None) -> str:
    site = Site(bot.username, b"", app_url=app_url if chat > 0 else None)
    try:
        message = await sending.send(bot, chat, None, _example("glance", site))
        is_edited = await sending.replace_message(bot, chat, message.id, _example("moving", site))
    except TelegramError as error:
        remedy = "Send the bot /start there, or let it post photos there, and check NARDY_ADMIN_CHAT."
        remedy = NEEDS_HTTPS if sending.is_app_refused(error) else remedy
        raise SetupError(f"Telegram answered “{error}”. {remedy}") from None
    with suppress(TelegramError):
        await bot.delete_message(chat, message.id)
    if not is_edited:
        raise SetupError("one was sent, but could not be edited. Check NARDY_API_URL.")
    return f"one was sent to chat {chat}, edited, and deleted again."


async def _app(settings: Settings, url: str) -> str:
    """Its socket is tried with no sign-in, which only the bot itself answers by that close code."""
    settings.check_app_url()
    try:
        async with asyncio.timeout(APP_PATIENCE), aiohttp.ClientSession(trust_env=True) as session:
            async with session.get(url, allow_redirects=False) as page:
                if page.status != HTTPStatus.OK:
                    remedy = "Start the bot, and have the proxy pass that path unchanged."
                    raise SetupError(f"{url} answers {page.status}. {remedy}")
            with suppress(aiohttp.WSServerHandshakeError):
                async with session.ws_connect(f"{url.rstrip('/')}/socket") as socket:
                    await socket.send_json({"init_data": ""})
                    if (await socket.receive()).data == CloseCode.FORGED:
                        return f"{url} serves the page and its socket."
    except (aiohttp.ClientError, TimeoutError) as error:
        remedy = "Start the bot, and check the domain, its certificate and the proxy."
        raise SetupError(f"Cannot open {url} ({str(error) or 'no answer'}). {remedy}") from None
    raise SetupError(f"{url} has no socket of the bot's. Have the proxy pass WebSockets.")


def _example(page: str, site: Site) -> sending.Drawn:
    screen = screen_of(rule_page(page, Person(0)))
    screen = replace(screen, keyboard=keyboard(*screen.keyboard, [site.app_key(Words("en"), "home")]))
    assert screen.picture
    return sending.Drawn(replace(screen, silent=True), sending.draw(screen.picture))
