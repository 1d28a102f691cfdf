"""Delivery of updates to a webhook on this machine."""

import asyncio
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit

import aiohttp

from bot.sandbox.telegram.updates import Waiting, WebhookTarget
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

FIRST_PAUSE = 0.05
LONGEST_PAUSE = 2.0
SHUFFLE_PAUSE = 0.005


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        return parts.hostname == "localhost" or ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


async def deliver_forever(world: World) -> None:
    """Posts as many updates at once as the webhook takes, each until it is accepted."""
    updates = world.updates
    under_way: set[Waiting] = set()

    def due() -> list[Waiting]:
        free = max(updates.webhook.connections - len(under_way), 0) if updates.webhook else 0
        return list(islice((entry for entry in updates.waiting if entry not in under_way), free))

    async def deliver(entry: Waiting) -> None:
        pause = FIRST_PAUSE
        while updates.webhook and entry in updates.waiting:
            if await _accepted(client, updates.webhook, entry.update):
                updates.confirm(entry)
            else:
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
                updates.drop_expired()
        under_way.remove(entry)
        world.changes.announce()

    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60)) as client,
        asyncio.TaskGroup() as deliveries,
    ):
        while True:
            await world.changes.until(due)
            # More may have come since the first one ended the wait.
            batch = due()
            under_way.update(batch)
            for entry in reversed(batch) if world.shuffle_webhook else batch:
                deliveries.create_task(deliver(entry))
                if world.shuffle_webhook:
                    await asyncio.sleep(SHUFFLE_PAUSE)


async def _accepted(client: aiohttp.ClientSession, webhook: WebhookTarget, update: Json) -> bool:
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
    try:
        async with client.post(webhook.url, json=update, headers=headers, allow_redirects=False) as response:
            return 200 <= response.status < 300
    except (aiohttp.ClientError, TimeoutError):
        return False
