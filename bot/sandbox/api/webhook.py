"""Delivery of updates to a webhook on this machine."""

import asyncio
from ipaddress import ip_address
from urllib.parse import urlsplit

import aiohttp

from bot.sandbox.telegram.updates import Webhook
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

FIRST_PAUSE = 0.05
LONGEST_PAUSE = 2.0


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        return parts.hostname == "localhost" or ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


async def deliver_forever(world: World) -> None:
    """Posts the oldest update until it is accepted, then the next."""
    updates, pause = world.updates, FIRST_PAUSE
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60)) as client:
        while True:
            if not (updates.webhook and updates.waiting):
                await world.changes.until(lambda: bool(updates.webhook and updates.waiting))
                continue
            oldest = updates.waiting[0]
            if await _accepted(client, updates.webhook, oldest.update):
                updates.confirm(oldest)
                pause = FIRST_PAUSE
            else:
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)


async def _accepted(client: aiohttp.ClientSession, webhook: Webhook, update: Json) -> bool:
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
    try:
        async with client.post(webhook.url, json=update, headers=headers, allow_redirects=False) as response:
            return 200 <= response.status < 300
    except (aiohttp.ClientError, TimeoutError):
        return False
