"""Fetching updates by long polling. Telegram hears that one arrived only after it is committed."""

import logging
from typing import NoReturn

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat.delivery.client import REJECTED, Client, pause_after
from bot.chat.delivery.inbox import Inbox
from bot.chat.kit.arrival import WANTED
from bot.settings import SetupError
from bot.workers.retrying import Backoff

LONG_POLL = 20

log = logging.getLogger(__name__)


class Poller:
    routes = ()

    def __init__(self, bot: Client, inbox: Inbox) -> None:
        self._bot, self._inbox = bot, inbox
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
                    log.error(
                        "Another copy of the bot, or a webhook, is using this token. Stop one of the two."
                    )
                else:
                    log.warning("Cannot reach Telegram: %s", error)
                await pause_after(error, backoff)

    async def _poll(self) -> None:
        # An offset is sent once: kept for longer, it would swallow updates whose ids start again lower.
        offset, self._offset = self._offset, None
        # The first poll after trouble does not wait, so that we know at once when it is over.
        wait = LONG_POLL if self.is_connected else 0
        for update in await self._bot.call(
            "getUpdates", wait, offset=offset, timeout=wait, allowed_updates=WANTED
        ):
            await self._inbox.receive(update)
            self._offset = update["update_id"] + 1
        self.is_connected = True
