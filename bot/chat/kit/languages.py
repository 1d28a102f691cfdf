"""In which language an update is answered."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.chat.kit.arrival import Arrival, Press
from bot.store.database import Store
from bot.words import Words, language_for


async def language_of(store: Store, user: int, reported: str | None) -> str | None:
    """None if Telegram has never said."""
    if (person := await store.people.find(user)) is None:
        return reported
    return person.settings.chosen_language or reported or person.device_language


async def words_for(store: Store, arrival: Arrival) -> Words:
    """Only its presser sees a toast, while a whole group reads a message."""
    group = await store.chats.get(arrival.chat)
    if group.has_language and not isinstance(arrival.what, Press):
        return Words(group.language)
    return Words(language_for(await language_of(store, arrival.user, arrival.language)))


async def settle_group_language(tx: Transaction, arrival: Arrival) -> str | None:
    """A group that has none yet takes that of the first who turns to the bot. None in a private chat."""
    if not arrival.in_group:
        return None
    group = await tx.store.chats.current(arrival.chat)
    if not group.has_language and (first := await language_of(tx.store, arrival.user, arrival.language)):
        await set_group_language(tx, group.id, first)
        return first
    return group.language


async def set_group_language(tx: Transaction, group: int, language: str) -> None:
    chats = tx.store.chats
    await chats.save(replace(await chats.current(group), language=language, has_language=True))


async def words_of(store: Store, chat: int) -> Words:
    """In which a person, or a whole group, is written to."""
    return Words((await (store.chats.current(chat) if chat < 0 else store.people.get(chat))).language)
