"""The bot's coming into a group, which a move to a new id is not."""

from bot.actions.core import Transaction
from bot.chat.handlers.arrival import Addition
from bot.chat.handlers.languages import language_of, set_group_language
from bot.chat.letters import LetterPosted, post
from bot.chat.markup import Markup, paragraphs
from bot.chat.reach import GREETING, reopen_chat
from bot.chat.screens.screen import Screen
from bot.chat.site import Site
from bot.store.chat.letters import Envelope

DOUBT = 5
"""Seconds for which a supergroup's greeting waits for a service message to say which of the two it was."""


async def added(tx: Transaction, site: Site, addition: Addition) -> None:
    group = addition.chat
    if await tx.store.clubs.id_of(group) != group and not (await tx.store.chats.get(group)).is_closed:
        return
    await reopen_chat(tx, group)
    if language := await language_of(tx.store, addition.user, addition.language):
        await set_group_language(tx, group, language)
    html = Markup((await tx.store.chats.get(group)).language)
    greeting = Screen(paragraphs(html("group-greeting"), html("help-in-group", bot=site.username)))
    await post(tx, Envelope(group, GREETING, due=tx.now + DOUBT * addition.is_supergroup), greeting)


async def joined(tx: Transaction, group: int) -> None:
    await tx.store.letters.hasten(group, GREETING)
    tx.emit(LetterPosted(group))
