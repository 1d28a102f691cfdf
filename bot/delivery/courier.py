"""Turning one letter into a call of the Bot API."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from telegram import (
    Bot,
    BotCommandScopeChat,
    CopyTextButton,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest

from bot.delivery.client import commands
from bot.screens.screen import CommandMenu, Key, NoKeyboard, Picture, Screen
from bot.store.letters import Letter
from render.board import draw_board
from render.progress import draw_progress
from render.review import ReviewChart, draw_review
from render.scene import Scene

HTML = ParseMode.HTML
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Courier:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._thread = ThreadPoolExecutor(1, "painter")

    async def deliver(self, letter: Letter) -> int | None:
        """Returns the message that now shows the letter."""
        match letter.content:
            case CommandMenu(language):
                await self._bot.set_my_commands(commands(language), BotCommandScopeChat(letter.chat))
            case NoKeyboard():
                with suppress(BadRequest):  # The message has none already, or is gone.
                    await self._bot.edit_message_reply_markup(letter.chat, letter.message)
            case Screen() as screen:
                loop = asyncio.get_running_loop()
                photo = (
                    await loop.run_in_executor(self._thread, draw, screen.picture) if screen.picture else None
                )
                if (
                    letter.message
                    and not letter.buried
                    and await self._edit(letter.chat, letter.message, screen, photo)
                ):
                    return letter.message
                return await self._send(letter.chat, screen, photo)
        return None

    async def _edit(self, chat: int, message: int, screen: Screen, photo: bytes | None) -> bool:
        """False if the message was deleted, or cannot be edited any more."""
        try:
            if photo:
                media = InputMediaPhoto(photo, screen.text, HTML, filename="board.jpg")
                await self._bot.edit_message_media(media, chat, message, reply_markup=_markup(screen))
            else:
                await self._bot.edit_message_text(
                    screen.text,
                    chat,
                    message,
                    parse_mode=HTML,
                    reply_markup=_markup(screen),
                    link_preview_options=NO_PREVIEW,
                )
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _send(self, chat: int, screen: Screen, photo: bytes | None) -> int:
        bot, markup, silent = self._bot, _markup(screen), screen.silent
        if photo:
            sending = bot.send_photo(chat, photo, screen.text, silent, markup, HTML, filename="board.jpg")
        elif file := screen.file:
            sending = bot.send_document(
                chat, file.text.encode(), screen.text, silent, markup, HTML, filename=file.name
            )
        else:
            sending = bot.send_message(
                chat,
                screen.text,
                HTML,
                disable_notification=silent,
                reply_markup=markup,
                link_preview_options=NO_PREVIEW,
            )
        return (await sending).message_id


def draw(picture: Picture) -> bytes:
    if isinstance(picture, Scene):
        return draw_board(picture)
    return draw_review(picture) if isinstance(picture, ReviewChart) else draw_progress(picture)


def _markup(screen: Screen) -> InlineKeyboardMarkup | None:
    return (
        InlineKeyboardMarkup([list(map(_button, row)) for row in screen.keyboard])
        if screen.keyboard
        else None
    )


def _button(key: Key) -> InlineKeyboardButton:
    copy = CopyTextButton(key.copy) if key.copy else None
    return InlineKeyboardButton(key.label, key.url, key.data, copy_text=copy, style=key.style)
