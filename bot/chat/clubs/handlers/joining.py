"""The bot's coming into a group, which a move to a new id is not."""

from bot.actions.core import Transaction
from bot.chat.kit.arrival import Addition
from bot.chat.kit.languages import language_of, set_group_language
from bot.chat.kit.posting import MessageQueued, post
from bot.chat.kit.reach import GREETING, reopen_chat
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.store.chat.outgoing import Destination
from bot.words import Words
from bot.words.text import paragraphs

DOUBT = 5
"""Seconds for which a supergroup's greeting waits for a service message to say which of the two it was."""


async def added(tx: Transaction, site: Site, addition: Addition) -> None:
    group = addition.chat
    if await tx.store.clubs.id_of(group) != group and not (await tx.store.chats.get(group)).is_closed:
        return
    await reopen_chat(tx, group)
    if language := await language_of(tx.store, addition.user, addition.language):
        await set_group_language(tx, group, language)
    words = Words((await tx.store.chats.get(group)).language)
    greeting = Screen(paragraphs(words("group-greeting"), words("help-in-group", bot=site.username)))
    await post(tx, Destination(group, GREETING, due=tx.now + DOUBT * addition.is_supergroup), greeting)


async def joined(tx: Transaction, group: int) -> None:
    await tx.store.outgoing.hasten(group, GREETING)
    tx.emit(MessageQueued(group))
