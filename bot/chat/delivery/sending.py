"""A screen as calls of the Bot API."""

from dataclasses import dataclass
from typing import TypedDict

import telegram
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Message
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from bot.chat.kit.markup import with_signs
from bot.chat.kit.screen import Key, Picture, Screen
from render.board import draw_board
from render.bracket import Bracket, draw_bracket
from render.leaks import LeakChart, draw_leaks
from render.poster import Poster, draw_poster
from render.progress import draw_progress
from render.review import ReviewChart, draw_review
from render.scene import Scene
from render.standings import Standings, draw_standings

HTML = ParseMode.HTML
PICTURE = "board.jpg"
NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True)
class Drawn:
    """A screen that is ready to go."""

    screen: Screen
    photo: bytes | None
    file_id: str | None = None
    """Of the photo, if Telegram has it already."""


class _Common(TypedDict):
    message_thread_id: int | None
    disable_notification: bool
    reply_parameters: telegram.ReplyParameters | None
    reply_markup: InlineKeyboardMarkup | None


def draw(picture: Picture) -> bytes:
    if isinstance(picture, Scene):
        return draw_board(picture)
    if isinstance(picture, LeakChart):
        return draw_leaks(picture)
    if isinstance(picture, Poster):
        return draw_poster(picture)
    if isinstance(picture, Bracket):
        return draw_bracket(picture)
    if isinstance(picture, Standings):
        return draw_standings(picture)
    return draw_review(picture) if isinstance(picture, ReviewChart) else draw_progress(picture)


async def send(bot: Bot, chat: int, topic: int | None, drawn: Drawn) -> Message:
    screen, text = drawn.screen, drawn.screen.caption
    reply = screen.reply_to and telegram.ReplyParameters(screen.reply_to, allow_sending_without_reply=True)
    common = _Common(
        message_thread_id=topic,
        disable_notification=screen.silent,
        reply_parameters=reply or None,
        reply_markup=markup_of(screen),
    )
    if quiz := screen.quiz:  # It is anonymous, as polls are by default, so a wrong answer shows nobody up.
        return await bot.send_poll(
            chat,
            with_signs(screen.text),
            quiz.options,
            type=telegram.Poll.QUIZ,
            correct_option_ids=[quiz.correct],  # type: ignore[list-item]  # The library wants a literal.
            explanation=quiz.explanation,
            **common,
        )
    if drawn.photo:
        photo = drawn.file_id or drawn.photo
        return await bot.send_photo(chat, photo, text, parse_mode=HTML, filename=PICTURE, **common)
    if screen.file:
        document = telegram.InputFile(screen.file.text.encode(), screen.file.name)
        return await bot.send_document(chat, document, text, parse_mode=HTML, **common)
    return await bot.send_message(chat, text, HTML, link_preview_options=NO_PREVIEW, **common)


async def replace_message(bot: Bot, chat: int, message: int, drawn: Drawn) -> bool:
    """False if the message was deleted, or cannot be edited any more."""
    text, keys = drawn.screen.caption, markup_of(drawn.screen)
    try:
        if drawn.photo:
            photo = telegram.InputMediaPhoto(drawn.photo, text, HTML, filename=PICTURE)
            await bot.edit_message_media(photo, chat, message, reply_markup=keys)
        else:
            await bot.edit_message_text(
                text, chat, message, parse_mode=HTML, reply_markup=keys, link_preview_options=NO_PREVIEW
            )
    except BadRequest as error:
        return "not modified" in error.message.lower()
    return True


def is_app_refused(error: TelegramError) -> bool:
    """A Bot API server of one's own is on this machine too, and unlike the stand-in it takes no HTTP."""
    return "web app url" in error.message.lower()


def markup_of(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [list(map(_button, row)) for row in screen.keyboard]
    return InlineKeyboardMarkup(rows) if rows else None


class _CallbackButton(InlineKeyboardButton):
    """The library's `to_dict` inspects every attribute, which for a keypad is a fifth of a tap's work."""

    __slots__ = ()

    def to_dict(self, recursive: bool = True) -> dict[str, object]:
        style = {"style": self.style} if self.style else {}
        return {"text": self.text, "callback_data": self.callback_data, **style}


def _button(key: Key) -> InlineKeyboardButton:
    if key.data:
        return _CallbackButton(with_signs(key.label), callback_data=key.data, style=key.style)
    copy = telegram.CopyTextButton(key.copy) if key.copy else None
    label, app = with_signs(key.label), telegram.WebAppInfo(key.app) if key.app else None
    return InlineKeyboardButton(label, key.url, web_app=app, copy_text=copy, style=key.style)
