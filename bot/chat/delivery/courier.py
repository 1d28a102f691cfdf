"""Getting one letter ready, and handing it to Telegram."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import BotCommandScopeChat
from telegram.error import BadRequest, TelegramError

from bot.actions.core import Core
from bot.chat.composing.recipes import SLOW, recipe_for
from bot.chat.delivery import sending
from bot.chat.delivery.client import Client, commands
from bot.chat.delivery.sending import Drawn
from bot.chat.delivery.uploads import Uploader
from bot.chat.letters import CommandMenu, NoKeyboard, read_content
from bot.chat.markup import Markup
from bot.chat.screens.pages import Page
from bot.chat.screens.screen import Screen, keyboard
from bot.chat.site import Site
from bot.store.chat.letters import Letter
from bot.workers.threads import LATER, SOON, Thread

Parcel = Drawn | NoKeyboard | CommandMenu

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, core: Core, site: Site, bot: Client) -> None:
        self._core, self._site, self._bot = core, site, bot
        self._painter, self._composer = Thread("painter", SOON), Thread("composer", LATER)
        self._uploader = Uploader(core, bot)
        self._offers_app = True

    def leave_out_app(self, refusal: TelegramError) -> None:
        """Its button would keep every board from its player."""
        if self._offers_app:
            log.error("Boards go without the app's button. Check NARDY_APP_URL: %s", refusal)
        self._offers_app = False

    async def prepare(self, letter: Letter) -> Parcel | None:
        """None if it has nothing to show any more."""
        try:
            return await self._prepare(letter)
        except sqlite3.OperationalError:
            raise
        except Exception:
            log.exception("Letter %d cannot be made, and an apology goes in its place", letter.id)
            store, chat = self._core.database.archive(), letter.envelope.chat
            html = Markup((await (store.chats.get(chat) if chat < 0 else store.people.get(chat))).language)
            return Drawn(Screen(html("apology")), None)

    async def deliver(self, letter: Letter, parcel: Parcel) -> int | None:
        """Returns the message that now shows the letter."""
        bot, chat, old = self._bot, letter.envelope.chat, letter.replaces
        match parcel:
            case CommandMenu(language):
                await bot.set_my_commands(commands(language), BotCommandScopeChat(chat))
            case NoKeyboard():
                with suppress(BadRequest):  # The message has none already, or is gone.
                    await bot.edit_message_reply_markup(chat, old)
            case Drawn():
                parcel = parcel if self._offers_app else _without_app(parcel)
                if old and not letter.supersedes and await sending.replace_message(bot, chat, old, parcel):
                    return old
                send = self._uploader.send if parcel.screen.is_shared else partial(sending.send, bot)
                return int((await send(chat, letter.envelope.topic, parcel))["message_id"])
        return None

    async def _prepare(self, letter: Letter) -> Parcel | None:
        match read_content(letter.content):
            case Page() as page:
                recipe = await recipe_for(self._core, self._site, letter, page)
                thread = self._composer if type(page) in SLOW else self._painter
                return await self._drawn(letter, recipe, thread) if recipe else None
            case Screen() as screen if screen.picture:
                return await self._drawn(letter, lambda: screen, self._painter)
            case Screen() as screen:
                return Drawn(screen, None)
            case NoKeyboard() | CommandMenu() as other:
                return other

    async def _drawn(
        self, letter: Letter, recipe: Callable[[], Screen | None], thread: Thread
    ) -> Drawn | None:
        with_photo = True
        if letter.envelope.chat < 0:
            async with self._core.database.reading() as store:
                with_photo = (await store.chats.get(letter.envelope.chat)).takes_photos(
                    self._core.clock.now()
                )
        return await thread.run(partial(_draw, recipe, with_photo))


def _without_app(drawn: Drawn) -> Drawn:
    rows = ([key for key in row if not key.app] for row in drawn.screen.keyboard)
    return replace(drawn, screen=replace(drawn.screen, keyboard=keyboard(*rows)))


def _draw(recipe: Callable[[], Screen | None], with_photo: bool) -> Drawn | None:
    if (screen := recipe()) is None:
        return None
    if screen.picture and with_photo:
        return Drawn(screen, sending.draw(screen.picture))
    return Drawn(replace(screen, text=screen.text or "🎲", picture=None), None)
