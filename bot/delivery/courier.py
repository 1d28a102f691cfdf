"""Turning one letter into a call of the Bot API."""

import asyncio
from contextlib import suppress

from telegram import Bot, BotCommandScopeChat, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest

from bot.delivery.client import Json, commands
from bot.screens.screen import CommandMenu, Key, NoKeyboard, Picture, Screen
from bot.store.letters import Letter
from bot.workers.threads import SOON, one_thread
from render.board import draw_board
from render.progress import draw_progress
from render.review import ReviewChart, draw_review
from render.scene import Scene

HTML = ParseMode.HTML
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Courier:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._thread = one_thread("painter", SOON)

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
                await self._bot.edit_message_media(media, chat, message, api_kwargs=_markup(screen))
            else:
                await self._bot.edit_message_text(
                    screen.text,
                    chat,
                    message,
                    parse_mode=HTML,
                    api_kwargs=_markup(screen),
                    link_preview_options=NO_PREVIEW,
                )
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _send(self, chat: int, screen: Screen, photo: bytes | None) -> int:
        bot, text, markup, silent = self._bot, screen.text, _markup(screen), screen.silent
        if photo:
            sending = bot.send_photo(
                chat, photo, text, silent, parse_mode=HTML, filename="board.jpg", api_kwargs=markup
            )
        elif file := screen.file:
            sending = bot.send_document(
                chat, file.text.encode(), text, silent, parse_mode=HTML, filename=file.name, api_kwargs=markup
            )
        else:
            sending = bot.send_message(
                chat,
                text,
                HTML,
                disable_notification=silent,
                link_preview_options=NO_PREVIEW,
                api_kwargs=markup,
            )
        return (await sending).message_id


def draw(picture: Picture) -> bytes:
    if isinstance(picture, Scene):
        return draw_board(picture)
    return draw_review(picture) if isinstance(picture, ReviewChart) else draw_progress(picture)


def _markup(screen: Screen) -> Json:
    """Plain JSON: as the library's objects, a board's keys cost more than the tap that led to them."""
    rows = [list(map(_button, row)) for row in screen.keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(key: Key) -> Json:
    copy = key.copy and {"text": key.copy}
    fields = {"url": key.url, "callback_data": key.data, "copy_text": copy, "style": key.style}
    return {"text": key.label} | {name: value for name, value in fields.items() if value}
