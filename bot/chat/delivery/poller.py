"""Fetching updates by long polling. Telegram hears that one arrived only after it is committed."""

import asyncio
import logging
from datetime import timedelta
from typing import NoReturn

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat.delivery.client import REJECTED, Client, pause_after
from bot.chat.delivery.inbox import Inbox
from bot.settings import SetupError
from bot.workers.retrying import Backoff

LONG_POLL = timedelta(seconds=20)
LOOK_PAST = 0.05
"""Seconds between polls during an admin check. Its update is unconfirmed, so a long poll would not wait."""

log = logging.getLogger(__name__)


class Poller:
    routes = ()

    def __init__(self, bot: Client, inbox: Inbox) -> None:
        self._bot, self._inbox = bot, inbox
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._offset: int | None = None
        self.is_connected = False

    async def run(self) -> NoReturn:
        backoff, webhook_gone = Backoff(), False
        while True:
            try:
                webhook_gone = webhook_gone or await self._bot.delete_webhook()
                await self._poll()
                backoff.reset()
            except InvalidToken:
                raise SetupError(REJECTED) from None
            except TelegramError as error:
                self.is_connected = False
                if isinstance(error, Conflict):
                    log.error("Another copy of the bot, or a webhook, uses this token. Stop one of the two.")
                else:
                    log.warning("Cannot reach Telegram: %s", error)
                await pause_after(error, backoff)

    async def _poll(self) -> None:
        # An offset is sent once: kept for longer, it would swallow updates whose ids start again lower.
        offset, self._offset = self._offset, None
        # The first poll after trouble does not wait, so that we know at once when it is over.
        for update in await self._bot.poll(offset, LONG_POLL * self.is_connected):
            if update.update_id not in self._unconfirmed:
                self._unconfirmed[update.update_id] = self._inbox.receive(update)
        while self._unconfirmed and (await asyncio.wait(self._unconfirmed.values(), timeout=LOOK_PAST))[1]:
            if self._inbox.admin_checks:
                break
        self.is_connected = True
        for update_id, task in list(self._unconfirmed.items()):
            if not task.done():
                # Telegram may cut short its answer to a quick repeat of the same offset.
                self._offset = None if offset == update_id else update_id
                break
            self._unconfirmed.pop(update_id).result()
            self._offset = update_id + 1
