"""Applying each update exactly once, and answering for it only after that."""

import asyncio
import logging
import math
import sqlite3
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache
from telegram import Update
from telegram.error import TelegramError

from bot.actions.core import Core, Transaction
from bot.actions.online import end_any_search
from bot.chat.clubs import groups
from bot.chat.clubs.admins import group_to_ask
from bot.chat.delivery.client import Client, retried
from bot.chat.delivery.inline import answer_query, rewrite
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import Buckets, Rate
from bot.chat.handling import handle
from bot.chat.kit.arrival import (
    Addition,
    Arrival,
    ChatChange,
    InlineQuery,
    Joining,
    Membership,
    Migration,
    Press,
    parse,
)
from bot.chat.kit.languages import words_for
from bot.chat.kit.markup import with_signs
from bot.chat.kit.posting import post
from bot.chat.kit.reach import close_chat, move_chat, reopen_chat
from bot.chat.kit.request import Toast
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.domain import limits
from bot.domain.events import BoardLeft
from bot.store.chat.outgoing import Destination
from bot.words import Words, language_for
from bot.workers.retrying import report

NOTICES = Rate(1 / 10, 1)
"""How often one chat may get a message that bypasses the outbox."""
NOTICEABLE = 3
"""Seconds: a longer wait for Telegram is explained."""
REMEMBERED_MESSAGES = 5000

log = logging.getLogger(__name__)


class Inbox:
    def __init__(
        self,
        core: Core,
        site: Site,
        bot: Client,
        outbox: Outbox,
        counters: Counter[str],
        on_trouble: Callable[[], None],
    ) -> None:
        self._core, self._site, self._bot, self._outbox = core, site, bot, outbox
        self._counters, self._on_trouble = counters, on_trouble
        self._incoming, self._notices = Buckets(outbox.pace.incoming), Buckets(NOTICES)
        self._tasks: set[asyncio.Task[None]] = set()
        self._latest: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        """For each chat and each sender, set once their latest update is done."""
        self._texts: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED_MESSAGES)
        self._is_open, self.admin_checks = True, 0

    def receive(self, update: Update) -> asyncio.Task[None]:
        """When the task ends, the update is committed, or its sender has been told why it is not.

        Updates of different chats and senders run side by side, and so can share a commit.
        """
        task = self._spawn(self._receive(update))
        if not self._is_open:
            task.cancel()
        return task

    async def close(self, patience: float) -> None:
        """An update that is not done in time stays unconfirmed, and comes again at the next start."""
        self._is_open = False
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _receive(self, update: Update) -> None:
        try:
            incoming = None if self._changes_nothing(update) else parse(update, self._site.username)
        except Exception:
            return log.exception("Update %d cannot be read, and is skipped", update.update_id)
        if incoming is None:
            return None
        self._counters["updates"] += 1
        if isinstance(incoming, InlineQuery):  # It changes nothing twice, so its id is not noted.
            if self._incoming.try_take(incoming.user):
                self._spawn(answer_query(self._core, self._site, self._bot, incoming))
            return None
        if isinstance(incoming, Arrival) and not self._incoming.try_take(incoming.user or incoming.chat):
            self._counters["updates_slowed"] += 1
            return self._tell_directly(incoming, is_too_fast=True)
        return await self._apply_in_turn(update.update_id, incoming)

    def _changes_nothing(self, update: Update) -> bool:
        """A reaction arrives as an edit too, and only the message's earlier text tells the two apart."""
        if (message := update.message or update.edited_message) is None:
            return False
        place, text = (message.chat_id, message.id), hash(message.text or message.caption)
        before, self._texts[place] = self._texts.get(place, text), text
        return update.edited_message is not None and before == text

    async def _apply_in_turn(self, update_id: int, incoming: Arrival | ChatChange) -> None:
        parties, done = _parties(incoming), asyncio.Event()
        earlier = [event for party in parties if (event := self._latest.get(party))]
        self._latest.update(dict.fromkeys(parties, done))
        try:
            checked = await self._with_rights(incoming)  # At once, so that waits for Telegram do not add up.
            for event in earlier:
                await event.wait()
            if earlier and checked is incoming:  # Those may have made it a matter for admins.
                checked = await self._with_rights(incoming)
            await self._apply_or_apologise(update_id, checked)
        except sqlite3.Error as error:
            self._counters["storage_failures"] += 1
            report("The database", error)
            # A full disk or a lock is no sign of damage, and the check reads the whole file.
            if not isinstance(error, sqlite3.OperationalError):
                self._on_trouble()
            if isinstance(incoming, Arrival):
                self._tell_directly(incoming, is_too_fast=False)
        finally:
            done.set()

    async def _with_rights(self, incoming: Arrival | ChatChange) -> Arrival | ChatChange:
        with suppress(sqlite3.Error):  # The transaction will meet it too, and tell the sender.
            if isinstance(incoming, Arrival) and (group := await group_to_ask(self._core.database, incoming)):
                self.admin_checks += 1
                try:
                    return replace(incoming, role=await self._bot.role_in(group, incoming.user))
                finally:
                    self.admin_checks -= 1
        return incoming

    async def _apply_or_apologise(self, update_id: int, incoming: Arrival | ChatChange) -> None:
        toast = Toast()
        try:
            async with self._core.transaction() as tx:
                if await tx.store.upkeep.is_new(update_id, tx.now):
                    toast = await self._apply(tx, incoming)
        except Exception as error:
            if isinstance(error, sqlite3.OperationalError) or type(error) is sqlite3.DatabaseError:
                raise
            self._counters["handler_failures"] += 1
            log.exception("Update %d could not be handled", update_id)
            async with self._core.transaction() as tx:
                if await tx.store.upkeep.is_new(update_id, tx.now) and isinstance(incoming, Arrival):
                    words = await words_for(tx.store, incoming)
                    toast = await _tell(tx, incoming, words("apology"))
        if isinstance(incoming, Arrival) and isinstance(incoming.what, Press):
            self._spawn(self._answer(incoming.what, toast))

    async def _apply(self, tx: Transaction, incoming: Arrival | ChatChange) -> Toast:
        match incoming:
            case Migration(chat, new_chat):
                await move_chat(tx, chat, new_chat)
            case Membership(chat, is_welcome=False):
                await end_any_search(tx, chat)
                await close_chat(tx, chat)
            case Addition(chat):
                self._outbox.heard_from(chat)
                await groups.added(tx, self._site, incoming)
            case Joining(chat):
                await groups.joined(tx, chat)
            case _:
                self._outbox.heard_from(incoming.chat)
                await reopen_chat(tx, incoming.chat)
        return await self._handle(tx, incoming) if isinstance(incoming, Arrival) else Toast()

    async def _handle(self, tx: Transaction, arrival: Arrival) -> Toast:
        words = await words_for(tx.store, arrival)
        for board in tx.presence.turn_to_chat(arrival.chat):
            tx.emit(BoardLeft(arrival.chat, board))
        if not arrival.is_board_tap and await tx.store.outgoing.count(arrival.chat) >= limits.UNSENT_MESSAGES:
            return await _tell(tx, arrival, words("slow-down"), "#slow")
        toast, wait = await handle(tx, self._site, arrival), self._outbox.chat_paces.held_for(arrival.chat)
        if wait <= NOTICEABLE:
            return toast
        text = words("telegram-holds", said=with_signs(toast.text)[:120], seconds=math.ceil(wait))
        return replace(toast, text=text.strip())

    def _tell_directly(self, arrival: Arrival, is_too_fast: bool) -> None:
        """Bypasses the outbox, because the database cannot be written, or a flood must not reach it."""
        if isinstance(arrival.what, Press) or self._notices.try_take(arrival.chat):
            self._spawn(self._notify(arrival, is_too_fast))

    def _spawn(self, call: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(call))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _notify(self, arrival: Arrival, is_too_fast: bool) -> None:
        words = Words(language_for(arrival.language))
        with suppress(sqlite3.Error):
            async with self._core.database.reading() as store:
                words = await words_for(store, arrival)
        text = words("slow-down" if is_too_fast else "cannot-save")
        if isinstance(arrival.what, Press):
            await self._answer(arrival.what, Toast(text))
        else:
            with suppress(TelegramError):
                await self._bot.send_message(arrival.chat, text, message_thread_id=arrival.topic)

    async def _answer(self, press: Press, toast: Toast) -> None:
        with suppress(TelegramError):  # Too old, or answered already. The tap has been applied all the same.
            text = with_signs(toast.text) or None
            await retried(lambda: self._bot.answer_callback_query(press.query, text, url=toast.url))
        if press.inline_message and toast.becomes:
            await rewrite(self._bot, press.inline_message, toast.becomes)


def _parties(incoming: Arrival | ChatChange) -> set[int]:
    """The chats and people whose updates must stay in order with this one."""
    if isinstance(incoming, Migration):
        return {incoming.chat, incoming.new_chat}
    return {incoming.chat, getattr(incoming, "user", None) or incoming.chat}


async def _tell(tx: Transaction, arrival: Arrival, text: str, slot: str | None = None) -> Toast:
    if not isinstance(arrival.what, Press):
        await post(tx, Destination(arrival.chat, slot, topic=arrival.topic), Screen(text))
    return Toast(text)
