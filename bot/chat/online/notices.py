"""Telling a chat how its search goes, and what an opponent says."""

from bot.actions.core import Transaction
from bot.chat.kit.boards import view_for
from bot.chat.kit.posting import post, post_anew
from bot.chat.online import search, talk
from bot.domain import events
from bot.domain.online.search import SearchEnding
from bot.store.chat.outgoing import Destination
from bot.views.online import search_view
from bot.words import Words

SLOT = "search"


async def search_changed(tx: Transaction, event: events.SearchEvent) -> None:
    """An edit makes no sound, so what needs an answer comes as a new message."""
    reader = await tx.store.people.get(event.search.person)
    view = await search_view(tx.store, event.search, tx.now)
    screen = search.searching(view, Words(reader.language), isinstance(event, events.SearchResumed))
    is_news = isinstance(event, events.SearchBegun | events.ReadyAsked)
    await (post_anew if is_news else post)(tx, Destination(reader.id, SLOT), screen)


async def search_ended(tx: Transaction, event: events.SearchEnded) -> None:
    reader = await tx.store.people.get(event.search.person)
    screen = search.ended(event.search.variant, event.ending, reader)
    is_news = event.ending in (SearchEnding.EXPIRED, SearchEnding.BUSY)
    await (post_anew if is_news else post)(tx, Destination(reader.id, SLOT), screen)


async def phrase_said(tx: Transaction, event: events.PhraseSaid) -> None:
    """Below a board there is one message of talk at most, so that talk cannot push it out of sight."""
    table, reader, messages = event.table, event.listener, tx.store.messages
    if tx.presence.is_at(reader, table.id):
        return
    to = Destination(reader, slot := f"talk:{table.id}", board=table.id)
    earlier = dict(await messages.places_of(slot)).get(reader) or 0
    is_below = earlier > (await messages.showing_board(reader, table.id) or 0)
    await (post if is_below else post_anew)(
        tx, to, talk.heard(await view_for(tx, table, reader), event.phrase)
    )
