"""Inline mode. Its messages are in chats that the bot is not in, so they bypass the outbox."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import (
    Bot,
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultPhoto,
    InputTextMessageContent,
)
from telegram.error import TelegramError

from bot.actions.core import Core, Transaction
from bot.actions.lobby.invites import offer
from bot.actions.lobby.people import arrive
from bot.chat.delivery.client import retried
from bot.chat.delivery.posters import Posters
from bot.chat.delivery.sending import HTML, NO_PREVIEW, markup_of
from bot.chat.kit.arrival import InlineQuery
from bot.chat.kit.markup import html, with_signs
from bot.chat.kit.request import Notice
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.kit.site import Site
from bot.chat.lobby.choices import choices_in, read_terms
from bot.chat.lobby.invites import for_any_chat
from bot.dialogs.dialog import Postcard
from bot.domain.person import Setup
from bot.domain.refusals import Refusal
from bot.views.names import terms_of
from bot.words import Words
from bot.workers.retrying import report

PATIENCE = 4.0
"""Seconds. The page gives up a socket that is silent for much longer."""

log = logging.getLogger(__name__)


async def answer_query(core: Core, site: Site, bot: Bot, query: InlineQuery) -> None:
    """Once: after a failure the next keystroke asks again."""
    try:
        with suppress(Refusal, TelegramError):
            async with core.transaction() as tx:
                results = await _offers(tx, site, query)
            # Each invite names its host, and works once.
            await bot.answer_inline_query(query.id, results, cache_time=0, is_personal=True)
    except Exception as error:
        report("An inline query", error)


async def rewrite(bot: Bot, inline_message: str, screen: Screen) -> None:
    """If this fails the message keeps its buttons, which then say what has become of it."""
    edit = partial(bot.edit_message_text, inline_message_id=inline_message, parse_mode=HTML)
    with suppress(TelegramError):
        await retried(lambda: edit(html(screen.text), reply_markup=markup_of(screen)))


async def prepare_postcard(bot: Bot, posters: Posters, person: int, card: Postcard) -> str | None:
    """The id by which that person's app can send it. None if Telegram does not give one."""
    text, keys = html(card.text), markup_of(Screen("", keyboard([Key(card.label, url=card.link)])))
    content = InputTextMessageContent(text, HTML, link_preview_options=NO_PREVIEW)
    result: InlineQueryResult = InlineQueryResultArticle("card", card.title, content, keys)
    if photo := card.game and await posters.publish(person, card.game):
        result = InlineQueryResultPhoto(
            "card", photo, photo, caption=text, reply_markup=keys, parse_mode=HTML
        )
    try:
        async with asyncio.timeout(PATIENCE):
            prepared = await bot.save_prepared_inline_message(
                person, result, allow_user_chats=True, allow_group_chats=True, allow_channel_chats=True
            )
    except (TelegramError, TimeoutError) as error:
        log.warning("A message could not be prepared, and is shared as a link: %r", error)
        return None
    return prepared.id


async def _offers(tx: Transaction, site: Site, query: InlineQuery) -> list[InlineQueryResultArticle]:
    """An invite for each game, with the named or usual one first. None for terms that are not understood."""
    host = await arrive(tx, query.user, query.name, query.language)
    if (setup := _terms(query.text, host.setup)) is None:
        return []
    words, offers = Words(host.language), []
    for number, variant in enumerate((setup.variant, setup.variant.other)):
        invite = await offer(tx, site.key, host.id, replace(setup, variant=variant))
        screen = for_any_chat(invite, host.name, site, words)
        terms = terms_of(invite.terms, words, invite.clock)
        title, content = (
            with_signs(words("inline-title", variant=variant)),
            InputTextMessageContent(html(screen.text), HTML),
        )
        offers.append(
            InlineQueryResultArticle(str(number), title, content, markup_of(screen), description=terms)
        )
    return offers


def _terms(text: str, usual: Setup) -> Setup | None:
    """A query comes at each keystroke, so an unknown last word is taken for half of one."""
    with suppress(Notice):
        return read_terms(text, usual)
    *whole, last = text.split()
    with suppress(Notice):
        if choices_in(last):
            return None
    with suppress(Notice):
        return read_terms(" ".join(whole), usual)
    return None
