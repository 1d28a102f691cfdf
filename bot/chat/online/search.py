"""Telling a chat how its search goes, and what an opponent says."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.posting import delete, post, post_anew
from bot.chat.play.showing import view_for
from bot.dialogs.online import phrase_heard, search_ended, search_state
from bot.domain import events
from bot.domain.online import SearchEnding
from bot.store.chat.outgoing import Destination
from bot.views.names import dotted
from bot.views.online import search_view
from bot.words import Words

SLOT = "search"


@on.event
async def search_changed(
    tx: Transaction, event: events.SearchBegun | events.ReadyAsked | events.SearchHeld | events.SearchResumed
) -> None:
    """An edit makes no sound, so what needs an answer comes as a new message."""
    reader = await tx.store.people.get(event.search.person)
    view = await search_view(tx.store, event.search, tx.now)
    screen = screen_of(search_state(view, Words(reader.language), isinstance(event, events.SearchResumed)))
    is_news = isinstance(event, events.SearchBegun | events.ReadyAsked)
    if isinstance(event, events.SearchBegun):  # The earlier card may tell of a search for the other game.
        await delete(tx, reader.id, SLOT)
    await (post_anew if is_news else post)(tx, Destination(reader.id, SLOT), screen)


@on.event
async def search_over(tx: Transaction, event: events.SearchEnded) -> None:
    reader = await tx.store.people.get(event.search.person)
    is_expected = event.ending in (SearchEnding.FOUND, SearchEnding.CANCELLED)
    screen = screen_of(search_ended(event.search.variant, event.ending, reader), silent=is_expected)
    is_news = event.ending in (SearchEnding.EXPIRED, SearchEnding.BUSY)
    await (post_anew if is_news else post)(tx, Destination(reader.id, SLOT), screen)


@on.event
async def phrase_said(tx: Transaction, event: events.PhraseSaid) -> None:
    """Below a board there is one message of talk at most, so that talk cannot push it out of sight."""
    table, reader, messages = event.table, event.listener, tx.store.messages
    if tx.presence.is_at(reader, table.id):
        return
    to = Destination(reader, slot := f"talk:{table.id}", board=table.id)
    earlier = dict(await messages.places_of(slot)).get(reader) or 0
    is_below = earlier > (await messages.showing_board(reader, table.id) or 0)
    shown = await view_for(tx, table, reader)
    heard = screen_of(phrase_heard(shown, event.phrase), silent=True)
    await (post if is_below else post_anew)(tx, to, replace(heard, text=dotted(heard.text, shown.tag)))
