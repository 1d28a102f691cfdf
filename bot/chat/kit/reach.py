"""Chats that the bot cannot write to: closed ones, those that fail for a while, and groups with a new id."""

from dataclasses import replace
from functools import partial

from bot.actions.core import Transaction
from bot.actions.play.clocks import start_clock, stop_clock
from bot.chat.kit import on
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import MessageQueued, post, post_anew
from bot.chat.kit.screen import Screen
from bot.dialogs.codes import Count
from bot.domain.play.table import Table
from bot.store.chat.outgoing import Destination

GREETING = "#greeting"
"""The slot of a group's."""


class ReachPage(TextPage, code="reach"):
    """Whether the opponent can be reached."""

    table: Count


async def close_chat(tx: Transaction, chat_id: int) -> None:
    """Its games and messages are kept. Blocking the bot does not stop one's clock."""
    chat = await tx.store.chats.get(chat_id)
    if chat_id > 0 and not await tx.store.people.find(chat_id):
        await tx.store.outgoing.remove_all(chat_id)
    elif not chat.is_closed:
        await tx.store.chats.save(replace(chat, is_closed=True))
        for table in await tx.store.tables.running(chat_id):
            await start_clock(tx, chat_id, table.id, table.version)
            await tell_unreachable(tx, table, chat_id)


async def reopen_chat(tx: Transaction, chat_id: int) -> None:
    """A group that is heard from may have stopped being read-only, too."""
    chat = await tx.store.chats.get(chat_id)
    if chat_id < 0 and await tx.store.outgoing.try_again(chat_id, all_refused=chat.is_closed):
        tx.emit(MessageQueued(chat_id))
    if chat.is_closed and not chat.moved_to:
        await tx.store.chats.save(replace(chat, is_closed=False))
        tx.emit(MessageQueued(chat_id))
        for table in await tx.store.tables.running(chat_id):
            if opponent := table.opponent_of(chat_id):
                await post(tx, _about_reach(opponent, table), ReachPage(table.id))


async def move_chat(tx: Transaction, chat_id: int, new_id: int) -> None:
    if not (chat := await tx.store.chats.get(chat_id)).moved_to:
        await tx.store.outgoing.drop(new_id, GREETING)
        await tx.store.chats.save(replace(chat, id=new_id, is_closed=False))
        await tx.store.chats.save(replace(chat, is_closed=True, moved_to=new_id))
    await tx.store.outgoing.forward(chat_id, new_id)
    tx.emit(MessageQueued(new_id))


async def stop_clocks(tx: Transaction, person: int) -> None:
    for table in await tx.store.tables.running(person):
        await stop_clock(tx, person, table)


async def tell_unreachable(tx: Transaction, table: Table, person: int) -> None:
    if opponent := table.opponent_of(person):
        await post_anew(tx, _about_reach(opponent, table), ReachPage(table.id))


@on.page
async def reach_page(given: Sources, page: ReachPage) -> Recipe:
    """Once the opponent is back, the news is taken back if it has been told, and otherwise dropped."""
    table, outgoing = await given.table(page.table), given.outgoing
    if not table or not table.is_running or not (opponent := table.opponent_of(given.reader.id)):
        return None
    shown = given.view(table)
    words, name, tag = given.words, shown.names[table.side_of(opponent)], shown.tag
    was_told = outgoing.replaces and not outgoing.supersedes
    if (await given.store.chats.get(opponent)).is_closed:
        clock = "timed" if table.timer.is_on else "none"
        return partial(Screen, words("friend-unreachable", name=name, tag=tag, clock=clock))
    return partial(Screen, words("friend-reachable", name=name, tag=tag)) if was_told else None


def _about_reach(reader: int, table: Table) -> Destination:
    return Destination(reader, f"reach:{table.id}", board=table.id)
