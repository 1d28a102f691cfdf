"""Getting one message ready, and handing it to Telegram."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256

from telegram import Bot, BotCommandScopeChat, Message
from telegram.error import BadRequest, TelegramError

from bot.actions.core import Core
from bot.chat.delivery import sending
from bot.chat.delivery.client import Client
from bot.chat.delivery.profile import commands
from bot.chat.delivery.sending import Drawn
from bot.chat.kit.languages import words_of
from bot.chat.kit.pages import Page
from bot.chat.kit.posting import Chore, CommandMenu, Deletion, NoKeyboard, read_content
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.kit.site import Site
from bot.chat.routes import is_slow, recipe_for
from bot.dialogs.command import Report
from bot.store.chat.outgoing import Outgoing
from bot.workers.pool import Lane, Pool

Prepared = Drawn | Chore

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, core: Core, site: Site, bot: Client, pool: Pool) -> None:
        self._core, self._site, self._bot, self._pool = core, site, bot, pool
        self._uploader = Uploader(core, bot)
        self._offers_app = True

    def leave_out_app(self, refusal: TelegramError) -> None:
        """Its button would keep every board from its player."""
        if self._offers_app:
            log.error("Boards go without the app's button. Check NARDY_APP_URL: %s", refusal)
        self._offers_app = False

    async def prepare(self, outgoing: Outgoing) -> Prepared | None:
        """None if it has nothing to show any more."""
        try:
            return await self._prepare(outgoing)
        except sqlite3.OperationalError:
            raise
        except Exception:
            log.exception("Outgoing %d cannot be made, and an apology goes in its place", outgoing.id)
            words = await words_of(self._core.database.archive(), outgoing.destination.chat)
            return Drawn(Screen(words("apology")), None)

    async def deliver(self, outgoing: Outgoing, prepared: Prepared) -> int | None:
        """Returns the id of the message that now shows it."""
        bot, chat, old = self._bot, outgoing.destination.chat, outgoing.replaces
        match prepared:
            case CommandMenu(language):
                await bot.set_my_commands(commands(language), BotCommandScopeChat(chat))
            case NoKeyboard():
                with suppress(BadRequest):  # The message has none already, or is gone.
                    await bot.edit_message_reply_markup(chat, old)
            case Deletion():
                with suppress(BadRequest):  # It is gone already, or too old to be deleted.
                    await bot.delete_message(chat, old or 0)
            case Drawn():
                prepared = prepared if self._offers_app else _without_app(prepared)
                edited = None if outgoing.supersedes else old
                if edited and await sending.replace_message(bot, chat, edited, prepared):
                    return old
                send = self._uploader.send if prepared.screen.is_shared else partial(sending.send, bot)
                return (await send(chat, outgoing.destination.topic, prepared)).message_id
        return None

    async def _prepare(self, outgoing: Outgoing) -> Prepared | None:
        chat = outgoing.destination.chat
        match read_content(outgoing.content):
            case Page() | Report() as page:
                if (recipe := await recipe_for(self._core, self._pool, self._site, outgoing, page)) is None:
                    return None
                screen = await self._pool.run(Lane.REQUEST, recipe) if is_slow(page) else recipe()
                return await self._drawn(chat, screen) if screen else None
            case Screen() as screen:
                return await self._drawn(chat, screen) if screen.picture else Drawn(screen, None)
            case chore:
                return chore

    async def _drawn(self, chat: int, screen: Screen) -> Drawn:
        if screen.picture and (chat > 0 or await self._takes_photos(chat)):
            return Drawn(screen, await self._pool.run(Lane.BOARD, sending.draw, screen.picture))
        return Drawn(replace(screen, text=screen.text or "🎲", picture=None), None)

    async def _takes_photos(self, chat: int) -> bool:
        async with self._core.database.reading() as store:
            return (await store.chats.get(chat)).takes_photos(self._core.clock.now())


def _without_app(drawn: Drawn) -> Drawn:
    rows = ([key for key in row if not key.app] for row in drawn.screen.keyboard)
    return replace(drawn, screen=replace(drawn.screen, keyboard=keyboard(*rows)))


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
