"""The checks of `nardy doctor`. None fetches an update, sets a webhook or writes to the database."""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus
from pathlib import Path
from typing import Literal

import aiohttp
from telegram.error import TelegramError

from bot.chat.delivery import client, sending
from bot.chat.kit.site import Site
from bot.chat.lobby import rules
from bot.domain.clock import HOUR
from bot.domain.person import Person
from bot.settings import DATABASE, NEEDS_HTTPS, Settings, SetupError
from bot.store.file import VERSION, check_sqlite, damage_in, version_of
from bot.webapp.dismissal import Reason
from bot.words import Words

MEGABYTE = 2**20
LEAST_ROOM = 100 * MEGABYTE
DRAINING = 3.0
"""Seconds in which a running bot would have fetched the updates that wait."""
APP_PATIENCE = 15
INLINE_IS_OFF = "Inline mode is off: for invites from any chat, send /setinline to @BotFather."


@dataclass(frozen=True)
class CheckResult:
    check: str
    state: Literal["ok", "skipped", "FAILED"]
    text: str
    """With the remedy, unless all is well."""


async def check_up(settings: Settings) -> AsyncIterator[CheckResult]:
    yield await asyncio.to_thread(_database, settings.database or DATABASE)
    try:
        settings.check_token()
        async with client.connected(settings, tries=1) as bot:
            inline = "" if bot.bot.supports_inline_queries else f" {INLINE_IS_OFF}"
            yield CheckResult("Token", "ok", f"this is @{bot.username}.{inline}")
            yield await _updates(bot)
            yield await _board(bot, settings)
    except SetupError as error:
        yield CheckResult("Token", "FAILED", str(error))
        for check in ("Updates", "Board"):
            yield CheckResult(check, "skipped", "it needs a working token.")
    yield await _app(settings)


def _database(path: Path) -> CheckResult:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    try:
        check_sqlite()
        if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
            raise SetupError(f"This user may not write {path}. Run as the bot's user, or set NARDY_DB.")
        if shutil.disk_usage(folder).free < LEAST_ROOM:
            raise SetupError(f"Under {LEAST_ROOM // MEGABYTE} MB are free in {folder}. Make room.")
        if not path.exists():
            return CheckResult("Database", "ok", f"{path} will be made at the first start.")
        version = version_of(path)
        if damage := damage_in(path):
            raise SetupError(f"{path} is damaged ({damage}). Stop the bot and restore a backup.")
    except SetupError as error:
        return CheckResult("Database", "FAILED", str(error))
    except (OSError, sqlite3.Error) as error:
        return CheckResult(
            "Database", "FAILED", f"Cannot read {path}: {error}. Check NARDY_DB, or restore a backup."
        )
    upgrade = (
        "" if version == VERSION else f" The next start brings it to format {VERSION}: back it up first."
    )
    return CheckResult("Database", "ok", f"{path} is sound, in format {version}.{upgrade}")


async def _updates(bot: client.Client) -> CheckResult:
    try:
        if (info := await bot.get_webhook_info()).pending_update_count:
            await asyncio.sleep(DRAINING)
            info = await bot.get_webhook_info()
    except TelegramError as error:
        return CheckResult("Updates", "FAILED", f"Telegram answered “{error}”. Try again in a minute.")
    waiting, failed = info.pending_update_count, info.last_error_date
    if info.url and waiting:
        said = f" (“{info.last_error_message}”)" if failed and time.time() - failed.timestamp() < HOUR else ""
        remedy = "Start the bot and check the proxy, or run it without --webhook."
        return CheckResult(
            "Updates", "FAILED", f"{waiting} cannot be delivered to {info.url}{said}. {remedy}"
        )
    if waiting:
        return CheckResult(
            "Updates", "FAILED", f"{waiting} wait, and nothing is polling for them. Start `nardy run`."
        )
    return CheckResult(
        "Updates", "ok", f"by {f'webhook at {info.url}' if info.url else 'polling'}, and none wait."
    )


async def _board(bot: client.Client, settings: Settings) -> CheckResult:
    if (chat := settings.admin_chat) is None:
        return CheckResult(
            "Board", "skipped", "set NARDY_ADMIN_CHAT to your chat's id to have one sent and edited."
        )
    try:
        site = Site(bot.username, b"", app_url=settings.app_url if chat > 0 else None)
        first, second = (_example(page, site) for page in ("glance", "moving"))
        message = (await sending.send(bot, chat, None, first)).message_id
        is_edited = await sending.replace_message(bot, chat, message, second)
        with suppress(TelegramError):
            await bot.delete_message(chat, message)
    except TelegramError as error:
        remedy = "Send the bot /start there, or let it post photos there, and check NARDY_ADMIN_CHAT."
        if sending.is_app_refused(error):
            remedy = NEEDS_HTTPS
        return CheckResult("Board", "FAILED", f"Telegram answered “{error}”. {remedy}")
    if not is_edited:
        return CheckResult("Board", "FAILED", "one was sent, but could not be edited. Check NARDY_API_URL.")
    return CheckResult("Board", "ok", f"one was sent to chat {chat}, edited, and deleted again.")


async def _app(settings: Settings) -> CheckResult:
    """Its socket is tried with no sign-in, which only the bot itself answers by that close code."""
    if (url := settings.app_url) is None:
        return CheckResult("App", "skipped", "set NARDY_APP_URL to offer the touch board.")
    try:
        settings.check_app_url()
        async with asyncio.timeout(APP_PATIENCE), aiohttp.ClientSession(trust_env=True) as session:
            async with session.get(url, allow_redirects=False) as page:
                if page.status != HTTPStatus.OK:
                    remedy = "Start the bot, and have the proxy pass that path unchanged."
                    return CheckResult("App", "FAILED", f"{url} answers {page.status}. {remedy}")
            async with session.ws_connect(f"{url.rstrip('/')}/socket") as socket:
                await socket.send_json({"init_data": ""})
                is_ours = (await socket.receive()).data == Reason.FORGED
    except SetupError as error:
        return CheckResult("App", "FAILED", str(error))
    except aiohttp.WSServerHandshakeError:
        is_ours = False
    except (aiohttp.ClientError, TimeoutError) as error:
        remedy = "Start the bot, and check the domain, its certificate and the proxy."
        return CheckResult("App", "FAILED", f"Cannot open {url} ({str(error) or 'no answer'}). {remedy}")
    if not is_ours:
        return CheckResult(
            "App", "FAILED", f"{url} has no socket of the bot's. Have the proxy pass WebSockets."
        )
    return CheckResult("App", "ok", f"{url} serves the page and its socket.")


def _example(page: str, site: Site) -> sending.Drawn:
    screen = site.with_app(rules.page(page, Person(0), running_table=None), Words("en"), "home")
    assert screen.picture
    return sending.Drawn(replace(screen, silent=True), sending.draw(screen.picture))
