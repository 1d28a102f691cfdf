"""Uploading once a picture that goes to many chats."""

import asyncio
import sqlite3
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from telegram import Bot, Message
from telegram.error import BadRequest

from bot.actions.core import Core
from bot.chat.delivery import sending
from bot.chat.delivery.sending import Drawn


class Uploader:
    def __init__(self, core: Core, bot: Bot) -> None:
        self._core, self._bot = core, bot
        self._uploading = asyncio.Lock()
        """Chats whose turn comes during an upload wait for its result."""

    async def send(self, chat: int, topic: int | None, drawn: Drawn) -> Message:
        if drawn.photo is None:
            return await sending.send(self._bot, chat, topic, drawn)
        digest = sha256(drawn.photo).hexdigest()
        async with self._uploading:
            if (file_id := await self._core.database.archive().photos.find(digest)) is None:
                return await self._upload(chat, topic, drawn, digest)
        try:
            return await sending.send(self._bot, chat, topic, replace(drawn, file_id=file_id))
        except BadRequest as error:
            if "file" not in error.message.lower():
                raise
        return await self._upload(chat, topic, drawn, digest)  # Telegram no longer knows it.

    async def _upload(self, chat: int, topic: int | None, drawn: Drawn, digest: str) -> Message:
        sent = await sending.send(self._bot, chat, topic, drawn)
        with suppress(sqlite3.Error):  # Another upload is better than sending this message again.
            async with self._core.transaction(synced=False) as tx:
                await tx.store.photos.note(digest, sent.photo[-1].file_id, tx.now)
        return sent
