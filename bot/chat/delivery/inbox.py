"""Applying each update exactly once, and answering for it only after that."""

import asyncio
import logging
import math
import sqlite3
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Update
from telegram.error import TelegramError

from bot.actions.core import Core, Transaction
from bot.actions.online.searching import end_any_search
from bot.chat.clubs.handlers import joining
from bot.chat.clubs.handlers.admins import group_to_ask
from bot.chat.delivery.client import Client, Json, retried
from bot.chat.delivery.edits import Edits
from bot.chat.delivery.inline import answer_query, rewrite
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import Buckets, Rate
from bot.chat.kit.arrival import (
    Addition,
    Arrival,
    ChatChange,
    Incoming,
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
from bot.chat.routes import handle
from bot.domain import limits
from bot.domain.events import BoardLeft
from bot.store.chat.outgoing import Destination
from bot.words import Words, language_for
from bot.workers.retrying import report

NOTICES = Rate(1 / 10, 1)
"""Of the messages that bypass the outbox, to one chat."""
NOTICEABLE = 3
"""Seconds: a longer wait for Telegram is explained."""
ADMIN_CHECK = 2
"""Others wait while Telegram is asked, so it counts against the sender's pace as this many more taps."""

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
        self._answers: set[asyncio.Task[None]] = set()
        self._in_hand = asyncio.Lock()
        self._edits = Edits()

    async def receive(self, update: Json) -> None:
        """When this returns, the update is committed, or its sender has been told why it is not."""
        incoming = self._read(update)
        if incoming is None:
            return None
        self._counters["updates"] += 1
        if isinstance(incoming, InlineQuery):
            return self._answer_inline(incoming)
        if isinstance(incoming, Arrival):
            sender = incoming.user or incoming.chat
            if self._incoming.delay(sender):
                self._counters["updates_slowed"] += 1
                return self._tell_directly(incoming, is_too_fast=True)
            self._incoming.take(sender)
            incoming = await self._with_rights(incoming)
        async with self._in_hand:
            try:
                await self._apply_or_apologise(update["update_id"], incoming)
            except sqlite3.Error as error:
                self._counters["storage_failures"] += 1
                report("The database", error)
                # A full disk or a lock is no sign of damage, and the check reads the whole file.
                if not isinstance(error, sqlite3.OperationalError):
                    self._on_trouble()
                if isinstance(incoming, Arrival):
                    self._tell_directly(incoming, is_too_fast=False)

    async def close(self, patience: float) -> None:
        """Finish the update in hand and take no more."""
        await self._in_hand.acquire()
        if self._answers:
            await asyncio.wait(self._answers, timeout=patience)
        for answer in self._answers:
            answer.cancel()

    async def _with_rights(self, arrival: Arrival) -> Arrival:
        with suppress(sqlite3.Error):  # The transaction will meet it too, and tell the sender.
            if group := await group_to_ask(self._core.database, arrival):
                self._incoming.take(arrival.user, ADMIN_CHECK)
                return replace(arrival, is_admin=await self._bot.is_admin(group, arrival.user))
        return arrival

    def _read(self, update: Json) -> Incoming | None:
        try:
            if self._edits.changes_nothing(update):
                return None
            if message := update.get("callback_query", {}).get("message"):
                _lighten(message)
            return parse(Update.de_json(update, self._bot), self._site.username)
        except Exception:
            log.exception("Update %d cannot be read, and is skipped", update["update_id"])
            return None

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
                await joining.added(tx, self._site, incoming)
            case Joining(chat):
                await joining.joined(tx, chat)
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
        return replace(
            toast,
            text=words("telegram-holds", said=with_signs(toast.text)[:120], seconds=math.ceil(wait)).strip(),
        )

    def _answer_inline(self, query: InlineQuery) -> None:
        """It changes nothing that could be done twice, so its id is not noted."""
        if not self._incoming.delay(query.user):
            self._incoming.take(query.user)
            self._spawn(answer_query(self._core, self._site, self._bot, query))

    def _tell_directly(self, arrival: Arrival, is_too_fast: bool) -> None:
        """Without a write to the database, which is either not to be troubled or not to be had."""
        if isinstance(arrival.what, Press):
            self._spawn(self._notify(arrival, is_too_fast))
        elif not self._notices.delay(arrival.chat):
            self._notices.take(arrival.chat)
            self._spawn(self._notify(arrival, is_too_fast))

    def _spawn(self, call: Coroutine[Any, Any, None]) -> None:
        self._answers.add(task := asyncio.create_task(call))
        task.add_done_callback(self._answers.discard)

    async def _notify(self, arrival: Arrival, is_too_fast: bool) -> None:
        words = Words(language_for(arrival.language))
        with suppress(sqlite3.Error):
            async with self._core.database.reading() as store:
                words = await words_for(store, arrival)
        text = words("slow-down" if is_too_fast else "cannot-save")
        if isinstance(arrival.what, Press):
            return await self._answer(arrival.what, Toast(text))
        with suppress(TelegramError):
            await self._bot.send_message(arrival.chat, text, message_thread_id=arrival.topic)
        return None

    async def _answer(self, press: Press, toast: Toast) -> None:
        with suppress(TelegramError):  # Too old, or answered already. The tap has been applied all the same.
            fields = {
                "callback_query_id": press.query,
                "text": with_signs(toast.text) or None,
                "url": toast.url,
            }
            await retried(partial(self._bot.call, "answerCallbackQuery", **fields))
        if press.inline_message and toast.becomes:
            await rewrite(self._bot, press.inline_message, toast.becomes)


def _lighten(pressed: Json) -> None:
    """Of the message under a button it only matters that there are keys, and whether there is a picture."""
    for name in ("caption_entities", "entities", "from"):
        pressed.pop(name, None)
    if "reply_markup" in pressed:
        pressed["reply_markup"] = {"inline_keyboard": []}
    if "photo" in pressed:
        pressed["photo"] = pressed["photo"][:1]


async def _tell(tx: Transaction, arrival: Arrival, text: str, slot: str | None = None) -> Toast:
    if not isinstance(arrival.what, Press):
        await post(tx, Destination(arrival.chat, slot, topic=arrival.topic), Screen(text))
    return Toast(text)
