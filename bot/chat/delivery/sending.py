"""A screen as calls of the Bot API."""

from dataclasses import dataclass

from telegram import InputFile, InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from bot.chat.delivery.client import Client, Json
from bot.chat.kit.markup import html, with_signs
from bot.chat.kit.screen import Key, Picture, Quiz, Screen
from render.board import draw_board
from render.bracket import Bracket, draw_bracket
from render.leaks import LeakChart, draw_leaks
from render.progress import draw_progress
from render.review import ReviewChart, draw_review
from render.scene import Scene
from render.standings import Standings, draw_standings

HTML = ParseMode.HTML
PICTURE = "board.jpg"
NO_PREVIEW = {"is_disabled": True}


@dataclass(frozen=True)
class Drawn:
    """A screen that is ready to go."""

    screen: Screen
    photo: bytes | None
    file_id: str | None = None
    """Of the photo, if Telegram has it already."""


def draw(picture: Picture) -> bytes:
    if isinstance(picture, Scene):
        return draw_board(picture)
    if isinstance(picture, LeakChart):
        return draw_leaks(picture)
    if isinstance(picture, Bracket):
        return draw_bracket(picture)
    if isinstance(picture, Standings):
        return draw_standings(picture)
    return draw_review(picture) if isinstance(picture, ReviewChart) else draw_progress(picture)


async def send(bot: Client, chat: int, topic: int | None, drawn: Drawn) -> Json:
    """Returns the new message."""
    screen = drawn.screen
    fields: Json = {"chat_id": chat, "message_thread_id": topic, "disable_notification": screen.silent}
    if screen.reply_to:
        fields["reply_parameters"] = {"message_id": screen.reply_to, "allow_sending_without_reply": True}
    if screen.quiz:
        return await _send_quiz(bot, with_signs(screen.text), screen.quiz, fields)
    fields |= {"parse_mode": HTML, "reply_markup": markup_of(screen)}
    if drawn.photo:
        photo = drawn.file_id or InputFile(drawn.photo, PICTURE)
        sent: Json = await bot.call("sendPhoto", photo=photo, caption=screen.caption, **fields)
    elif screen.file:
        document = InputFile(screen.file.text.encode(), screen.file.name)
        sent = await bot.call("sendDocument", document=document, caption=html(screen.text), **fields)
    else:
        sent = await bot.call(
            "sendMessage", text=html(screen.text), link_preview_options=NO_PREVIEW, **fields
        )
    return sent


async def _send_quiz(bot: Client, question: str, quiz: Quiz, fields: Json) -> Json:
    """It is anonymous, as polls are by default, so nobody is shown up by a wrong answer."""
    sent: Json = await bot.call(
        "sendPoll",
        type="quiz",
        question=question,
        options=[{"text": option} for option in quiz.options],
        correct_option_ids=[quiz.correct],
        explanation=quiz.explanation,
        **fields,
    )
    return sent


async def replace_message(bot: Client, chat: int, message: int, drawn: Drawn) -> bool:
    """False if the message was deleted, or cannot be edited any more."""
    text, fields = (
        drawn.screen.caption,
        {"chat_id": chat, "message_id": message, "reply_markup": markup_of(drawn.screen)},
    )
    try:
        if drawn.photo:
            await bot.call(
                "editMessageMedia", media=InputMediaPhoto(drawn.photo, text, HTML, filename=PICTURE), **fields
            )
        else:
            await bot.call(
                "editMessageText",
                text=text,
                parse_mode=HTML,
                link_preview_options=NO_PREVIEW,
                **fields,
            )
    except BadRequest as error:
        return "not modified" in error.message.lower()
    return True


def is_app_refused(error: TelegramError) -> bool:
    """A Bot API server of one's own is on this machine too, and unlike the stand-in it takes no HTTP."""
    return "web app url" in error.message.lower()


def markup_of(screen: Screen) -> Json | None:
    return (
        {"inline_keyboard": [list(map(_button, row)) for row in screen.keyboard]} if screen.keyboard else None
    )


def _button(key: Key) -> Json:
    copy = key.copy and {"text": key.copy}
    fields = {"url": key.url, "callback_data": key.data, "copy_text": copy, "style": key.style}
    fields["web_app"] = key.app and {"url": key.app}
    return {"text": with_signs(key.label)} | {name: value for name, value in fields.items() if value}
