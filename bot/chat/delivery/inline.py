"""Inline mode. Its messages are in chats that the bot is not in, so they bypass the outbox."""

from contextlib import suppress
from functools import partial

from telegram import Bot, InlineQueryResultArticle, InputTextMessageContent
from telegram.error import TelegramError

from bot.actions.core import Core
from bot.chat.delivery.client import retried
from bot.chat.delivery.sending import HTML, markup_of
from bot.chat.kit.arrival import InlineQuery
from bot.chat.kit.markup import html, with_signs
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.lobby.inline import offer_invites
from bot.chat.lobby.invites import Article
from bot.domain.refusals import Refusal
from bot.workers.retrying import report


async def answer_query(core: Core, site: Site, bot: Bot, query: InlineQuery) -> None:
    """Once: after a failure the next keystroke asks again."""
    try:
        with suppress(Refusal, TelegramError):
            async with core.transaction() as tx:
                results = [_result(*item) for item in enumerate(await offer_invites(tx, site, query))]
            # Each invite names its host, and works once.
            await bot.answer_inline_query(query.id, results, cache_time=0, is_personal=True)
    except Exception as error:
        report("An inline query", error)


async def rewrite(bot: Bot, inline_message: str, screen: Screen) -> None:
    """If this fails the message keeps its buttons, which then say what has become of it."""
    edit = partial(bot.edit_message_text, inline_message_id=inline_message, parse_mode=HTML)
    with suppress(TelegramError):
        await retried(lambda: edit(html(screen.text), reply_markup=markup_of(screen)))


def _result(number: int, article: Article) -> InlineQueryResultArticle:
    content, keys = InputTextMessageContent(html(article.screen.text), HTML), markup_of(article.screen)
    title, description = with_signs(article.title), article.description
    return InlineQueryResultArticle(str(number), title, content, keys, description=description)
