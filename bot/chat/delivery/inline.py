"""Inline mode. Its messages are in chats that the bot is not in, so they bypass the outbox."""

from contextlib import suppress
from functools import partial

from telegram.error import TelegramError

from bot.actions.core import Core
from bot.chat.delivery.client import Client, Json, retried
from bot.chat.delivery.sending import HTML, markup_of
from bot.chat.kit.arrival import InlineQuery
from bot.chat.kit.markup import html, with_signs
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.lobby.inline import offer_invites
from bot.chat.lobby.invites import Article
from bot.domain.refusals import Refusal
from bot.workers.retrying import report


async def answer_query(core: Core, site: Site, bot: Client, query: InlineQuery) -> None:
    """Once: after a failure the next keystroke asks again."""
    try:
        with suppress(Refusal, TelegramError):
            async with core.transaction() as tx:
                results = [_result(*item) for item in enumerate(await offer_invites(tx, site, query))]
            fields = {"is_personal": True, "cache_time": 0}  # Each invite names its host, and works once.
            await bot.call("answerInlineQuery", inline_query_id=query.id, results=results, **fields)
    except Exception as error:
        report("An inline query", error)


async def rewrite(bot: Client, inline_message: str, screen: Screen) -> None:
    """If this fails the message keeps its buttons, which then say what has become of it."""
    fields = {"text": html(screen.text), "parse_mode": HTML, "reply_markup": markup_of(screen)}
    with suppress(TelegramError):
        await retried(partial(bot.call, "editMessageText", inline_message_id=inline_message, **fields))


def _result(number: int, article: Article) -> Json:
    return {
        "type": "article",
        "id": str(number),
        "title": with_signs(article.title),
        "description": article.description,
        "input_message_content": {"message_text": html(article.screen.text), "parse_mode": HTML},
        "reply_markup": markup_of(article.screen),
    }
