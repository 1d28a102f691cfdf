"""Applying each update exactly once, and answering for it only after that."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot, Update
from telegram.error import TelegramError

from bot import limits
from bot.club.absence import close_chat
from bot.club.club import Change, Club
from bot.delivery.client import Json, retried
from bot.delivery.pacing import Buckets, Pace, Rate
from bot.handlers.arrival import Arrival, Membership, Migration, Press, parse
from bot.handlers.routes import handle
from bot.handlers.visit import Toast
from bot.screens.screen import Screen
from bot.words import Words
from bot.workers.steady import report

NOTICES = Rate(1 / 10, 1)
"""Of the messages that bypass the outbox, to one chat."""

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, club: Club, bot: Bot, pace: Pace, counters: Counter[str]) -> None:
        self._club, self._bot, self._counters = club, bot, counters
        self._incoming, self._notices = Buckets(pace.incoming), Buckets(NOTICES)
        self._answers: set[asyncio.Task[None]] = set()
        self._in_hand = asyncio.Lock()

    async def receive(self, update: Json) -> None:
        """When this returns, the update is committed, or its sender has been told why it is not."""
        event = self._read(update)
        if event is None:
            return None
        self._counters["updates"] += 1
        if isinstance(event, Arrival):
            if self._incoming.delay(event.user):
                self._counters["updates_slowed"] += 1
                return self._tell_directly(event, "slow-down")
            self._incoming.take(event.user)
        async with self._in_hand:
            try:
                await self._apply_or_apologise(update["update_id"], event)
            except sqlite3.Error as error:
                self._counters["storage_failures"] += 1
                report("The database", error)
                if isinstance(event, Arrival):
                    self._tell_directly(event, "cannot-save")

    async def close(self, patience: float) -> None:
        """Finish the update in hand and take no more."""
        await self._in_hand.acquire()
        if self._answers:
            await asyncio.wait(self._answers, timeout=patience)
        for answer in self._answers:
            answer.cancel()

    def _read(self, update: Json) -> Arrival | Membership | Migration | None:
        try:
            # The keys under a pressed button are most of an update. It only matters that there are some.
            if markup := update.get("callback_query", {}).get("message", {}).get("reply_markup"):
                markup["inline_keyboard"] = []
            return parse(Update.de_json(update, self._bot), self._club.username)
        except Exception:
            log.exception("Update %d cannot be read, and is skipped", update["update_id"])
            return None

    async def _apply_or_apologise(self, update_id: int, event: Arrival | Membership | Migration) -> None:
        now, toast = self._club.clock.now(), Toast()
        try:
            async with self._club.change() as change:
                if await change.store.upkeep.is_new(update_id, now):
                    toast = await self._apply(change, event)
        except sqlite3.OperationalError:
            raise
        except Exception:
            self._counters["handler_failures"] += 1
            log.exception("Update %d could not be handled", update_id)
            async with self._club.change() as change:
                if await change.store.upkeep.is_new(update_id, now) and isinstance(event, Arrival):
                    toast = await _apologise(change, event)
        if isinstance(event, Arrival) and isinstance(event.what, Press):
            self._spawn(self._answer(event.what, toast))

    async def _apply(self, change: Change, event: Arrival | Membership | Migration) -> Toast:
        match event:
            case Membership(chat, welcome):
                await (change.store.letters.reopen(chat) if welcome else close_chat(change, chat))
            case Migration(chat, new_chat):
                await change.store.letters.move(chat, new_chat)
            case Arrival():
                await change.store.letters.reopen(event.chat)
                if event.is_board_tap or await change.store.letters.count(event.chat) < limits.UNSENT_LETTERS:
                    return await handle(change, event)
                if isinstance(event.what, Press):
                    return Toast((await change.words_of(event.user)).plain("slow-down"))
                await change.store.letters.post(
                    event.chat, Screen((await change.words_of(event.user))("slow-down")), "#slow"
                )
        return Toast()

    def _tell_directly(self, arrival: Arrival, key: str) -> None:
        """Without the database, which is either not to be troubled or not to be had."""
        text = Words(arrival.language).plain(key)
        if isinstance(arrival.what, Press):
            self._spawn(self._answer(arrival.what, Toast(text)))
        elif not self._notices.delay(arrival.chat):
            self._notices.take(arrival.chat)
            self._spawn(self._notify(arrival.chat, text))

    def _spawn(self, call: Coroutine[Any, Any, None]) -> None:
        self._answers.add(task := asyncio.create_task(call))
        task.add_done_callback(self._answers.discard)

    async def _notify(self, chat: int, text: str) -> None:
        with suppress(TelegramError):
            await self._bot.send_message(chat, text)

    async def _answer(self, press: Press, toast: Toast) -> None:
        with suppress(TelegramError):  # Too old, or answered already. The tap has been applied all the same.
            await retried(
                partial(self._bot.answer_callback_query, press.query, toast.text or None, url=toast.url)
            )


async def _apologise(change: Change, arrival: Arrival) -> Toast:
    words = await change.words_of(arrival.user)
    if not isinstance(arrival.what, Press):
        await change.store.letters.post(arrival.chat, Screen(words("apology")))
    return Toast(words.plain("apology"))
