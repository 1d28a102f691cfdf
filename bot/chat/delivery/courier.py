"""Getting one letter ready, and handing it to Telegram."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import BotCommandScopeChat
from telegram.error import BadRequest

from bot.actions.core import Core
from bot.chat.composing.recipes import SLOW, recipe_for
from bot.chat.delivery import sending
from bot.chat.delivery.client import Client, commands
from bot.chat.delivery.sending import Drawn
from bot.chat.delivery.uploads import Uploader
from bot.chat.letters import CommandMenu, NoKeyboard, read_content
from bot.chat.markup import Markup
from bot.chat.screens.pages import Page
from bot.chat.screens.screen import Screen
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

    async def prepare(self, letter: Letter, with_photo: bool) -> Parcel | None:
        """None if it has nothing to show any more."""
        try:
            return await self._prepare(letter, with_photo)
        except sqlite3.OperationalError:
            raise
        except Exception:
            log.exception("Letter %d cannot be made, and an apology goes in its place", letter.id)
            html = Markup((await self._core.database.archive().people.get(letter.envelope.chat)).language)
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
                if old and not letter.supersedes and await sending.replace_message(bot, chat, old, parcel):
                    return old
                send = self._uploader.send if parcel.screen.is_shared else partial(sending.send, bot)
                return int((await send(chat, letter.envelope.topic, parcel))["message_id"])
        return None

    async def _prepare(self, letter: Letter, with_photo: bool) -> Parcel | None:
        match read_content(letter.content):
            case Page() as page:
                recipe = await recipe_for(self._core, self._site, letter, page)
                thread = self._composer if type(page) in SLOW else self._painter
                return await thread.run(partial(_draw, recipe, with_photo)) if recipe else None
            case Screen() as screen if screen.picture:
                return await self._painter.run(partial(_draw, lambda: screen, with_photo))
            case Screen() as screen:
                return Drawn(screen, None)
            case NoKeyboard() | CommandMenu() as other:
                return other


def _draw(recipe: Callable[[], Screen | None], with_photo: bool) -> Drawn | None:
    if (screen := recipe()) is None:
        return None
    if screen.picture and with_photo:
        return Drawn(screen, sending.draw(screen.picture))
    return Drawn(replace(screen, text=screen.text or "🎲", picture=None), None)
