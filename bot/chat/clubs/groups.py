"""The bot's presence in a group: its greeting, help and language, and the links to the private chat."""

from dataclasses import replace
from enum import StrEnum

from bot.actions.core import Transaction
from bot.chat.clubs.admins import AdminButton
from bot.chat.kit import on
from bot.chat.kit.arrival import NOBODY, Addition
from bot.chat.kit.languages import language_of, set_group_language
from bot.chat.kit.posting import MessageQueued, post
from bot.chat.kit.reach import GREETING, reopen_chat
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.kit.site import Site
from bot.dialogs.clubs.rights import as_admin
from bot.domain.refusals import Cause, Refusal
from bot.store.chat.outgoing import Destination
from bot.words import LANGUAGES, Words
from bot.words.text import paragraphs

DOUBT = 5
"""Seconds for which a supergroup's greeting waits for a service message to say which of the two it was."""


class Link(StrEnum):
    """The payloads of `/start` that lead from a group to the private chat."""

    TOURNAMENT = "tournament"
    MANAGE = "manage"
    WATCH = "watch"

    def to(self, bot_link: str) -> str:
        return f"{bot_link}?start={self}"


class SetLanguage(AdminButton, code="group-language"):
    language: str


async def added(tx: Transaction, site: Site, addition: Addition) -> None:
    """A group that has only moved to a new id is not greeted."""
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


async def note_member(request: Request) -> None:
    """Whoever turns to the bot inside a group belongs to its club, which goes by the group's title."""
    store, arrival = request.tx.store, request.arrival
    if request.id != NOBODY:
        await store.members.note((await request.venue()).club, request.id)
    if arrival.title and (chat := await store.chats.current(arrival.chat)).title != arrival.title:
        await store.chats.save(replace(chat, title=arrival.title))


@on.group_command("help")
async def _help(request: Request, _: str) -> Screen:
    return Screen(request.chat_words("help-in-group", bot=request.site.username))


@on.group_command("language")
async def _language(request: Request, _: str) -> Screen:
    return _language_menu(request.chat_words)


@on.group_press
async def _set_language(request: Request, button: SetLanguage) -> None:
    as_admin(request)
    if button.language not in LANGUAGES:
        raise Refusal(Cause.GONE)
    await set_group_language(request.tx, request.arrival.chat, button.language)
    await request.show(_language_menu(Words(button.language)))


def _language_menu(words: Words) -> Screen:
    keys = [
        SetLanguage(code).key("✓ " * (code == words.language) + Words(code).language_name)
        for code in LANGUAGES
    ]
    return Screen(words("group-language"), keyboard(keys), silent=True)
