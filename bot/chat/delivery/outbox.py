"""Bringing each chat up to date: in order, at Telegram's pace, and at least once."""

import asyncio
import logging
import re
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.actions.core import Core, Transaction
from bot.chat.delivery import receipts
from bot.chat.delivery.client import pause_after
from bot.chat.delivery.pacing import ChatPaces, OverallPace, Pace
from bot.chat.delivery.sender import Prepared, Sender
from bot.chat.delivery.sending import Drawn, is_app_refused
from bot.chat.delivery.transport import TooManyRequests
from bot.chat.kit.posting import MessageQueued
from bot.chat.kit.reach import close_chat, move_chat, stop_clocks
from bot.domain.events import Event
from bot.store.chat.outgoing import Outgoing
from bot.workers.retrying import Backoff, report

LOOK_AGAIN = 0.25
"""Seconds between looks at the clock, while a message is not yet due."""
SENT_AT_ONCE = 128
"""The most messages being made or sent at once. Each holds a picture, and a backlog would fill the memory."""
NO_TOPIC = re.compile("topic_closed|topic_deleted|message thread not found", re.IGNORECASE)
NO_RIGHTS = re.compile("not enough rights|have no rights")

log = logging.getLogger(__name__)


class Outbox:
    """Each chat that is owed a message has a task of its own, so that its troubles hold up no other."""

    def __init__(self, core: Core, sender: Sender, pace: Pace, counters: Counter[str]) -> None:
        self._core, self._sender, self._counters = core, sender, counters
        self.pace, self.chat_paces, self._overall = pace, ChatPaces(pace), OverallPace(pace)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._heard: set[int] = set()
        self._last_sent: dict[int, tuple[int | None, Prepared]] = {}
        self._room = asyncio.Semaphore(SENT_AT_ONCE)
        self._is_open = True
        core.listeners.append(self._hear)

    async def resume(self) -> None:
        """Messages that were held back for an open app go too, since a restart has closed every app."""
        async with self._core.database.transaction(synced=False) as store:
            await store.outgoing.release_all()
        for chat in await self._core.database.archive().outgoing.chats():
            self._hear(MessageQueued(chat))

    def heard_from(self, chat: int) -> None:
        """If Telegram is just refusing a message to that chat, the refusal may be out of date."""
        if chat in self._tasks:
            self._heard.add(chat)

    async def close(self, patience: float) -> None:
        """What is not sent in time stays in the database for the next start."""
        self._is_open = False
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=patience)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _hear(self, event: Event) -> None:
        if isinstance(event, MessageQueued) and self._is_open:
            self._woken.add(event.chat)
            if event.chat not in self._tasks:
                self._tasks[event.chat] = asyncio.create_task(self._serve(event.chat))

    async def _serve(self, chat: int) -> None:
        backoff = Backoff()
        try:
            while True:
                try:
                    if not await self._send_next(chat) and chat not in self._woken:
                        return
                    backoff.reset()
                except Exception as error:
                    self._complain(chat, error)
                    await pause_after(error, backoff)
        finally:
            del self._tasks[chat]
            self._heard.discard(chat)
            self._last_sent.pop(chat, None)

    def _complain(self, chat: int, error: Exception) -> None:
        if isinstance(error, TooManyRequests):
            self._counters["telegram_slowed_us"] += 1
            self._overall.refused(chat)
        elif isinstance(error, TelegramError):
            self._counters["telegram_failures"] += 1
            log.warning("Sending failed, and will be tried again: %s", error)
        else:
            report("The outbox", error)

    async def _send_next(self, chat: int) -> bool:
        """False if there is nothing more to wait for."""
        outgoing = await self._first(chat)
        if outgoing is None:
            return False
        if outgoing.ready > self._core.clock.now():
            while self._is_open and chat not in self._woken and outgoing.ready > self._core.clock.now():  # noqa: ASYNC110
                await asyncio.sleep(LOOK_AGAIN)
            return self._is_open
        await asyncio.sleep(self.chat_paces.delay(chat))
        async with self._room:
            await self._overall.wait_and_take(for_group=chat < 0)
            # A message is chosen only once it may go, so that all the changes made meanwhile go as one.
            if chat in self._woken:
                outgoing = await self._first(chat)
            if outgoing is None or outgoing.ready > self._core.clock.now():
                return True
            try:
                await self._send(outgoing)
            except TelegramError as error:
                await self._after_failure(outgoing, error)
                return True
        return not outgoing.is_last

    async def _first(self, chat: int) -> Outgoing | None:
        self._woken.discard(chat)
        self._heard.discard(chat)
        async with self._core.database.reading() as store:
            return await store.outgoing.first(chat, self._core.clock.now())

    async def _send(self, outgoing: Outgoing) -> None:
        chat, message = outgoing.destination.chat, outgoing.replaces
        is_stale = receipts.is_stale(outgoing, self._core.clock.now())
        if is_stale or (prepared := await self._sender.prepare(outgoing)) is None:
            return await self._note(lambda tx: tx.store.outgoing.remove(outgoing))
        if outgoing.supersedes or not message or self._last_sent.get(chat) != (message, prepared):
            message = await self._deliver(outgoing, prepared)
            self._counters["letters_sent"] += 1
            self._last_sent[chat] = message, prepared
        return await self._note(lambda tx: receipts.delivered(tx, outgoing, prepared, message))

    async def _deliver(self, outgoing: Outgoing, prepared: Prepared) -> int | None:
        """If its topic is closed or gone, it goes to General."""
        to = outgoing.destination
        self.chat_paces.take(to.chat)
        try:
            return await self._sender.deliver(outgoing, prepared)
        except BadRequest as error:
            if not (to.topic and NO_TOPIC.search(error.message) and isinstance(prepared, Drawn)):
                raise
            # As a reply it would follow that message into the topic.
            in_general = replace(prepared, screen=replace(prepared.screen, reply_to=None))
        await asyncio.sleep(self.chat_paces.delay(to.chat))
        return await self._deliver(replace(outgoing, destination=replace(to, topic=None)), in_general)

    async def _after_failure(self, outgoing: Outgoing, error: TelegramError) -> None:
        """Raises the error again if the message is worth another try after a pause."""
        chat, said = outgoing.destination.chat, error.message.lower()
        if isinstance(error, ChatMigrated):
            await self._note(partial(move_chat, chat_id=chat, new_id=error.new_chat_id))
        elif chat < 0 and "rights to send photos" in said:
            await self._note(partial(receipts.photos_forbidden, chat_id=chat))
        elif isinstance(error, BadRequest) and (kind := re.search("rights to send (polls|documents)", said)):
            await self._note(partial(receipts.kind_forbidden, outgoing=outgoing, kind=kind[1]))
        elif chat < 0 and (NO_RIGHTS.search(said) or NO_TOPIC.search(said)):
            await self._note(partial(receipts.kept_out, outgoing=outgoing))
        elif is_app_refused(error):
            self._sender.leave_out_app(error)
        elif isinstance(error, Forbidden) or NO_RIGHTS.search(said) or "chat not found" in said:
            await self._note(partial(self._close_unless_heard, chat=chat))
        elif isinstance(error, BadRequest):
            self._counters["letters_dropped"] += not receipts.is_worth_another_try(outgoing)
            log.log(logging.WARNING if chat < 0 else logging.ERROR, "Telegram refused a message: %s", error)
            await self._note(partial(receipts.refused, outgoing=outgoing))
        else:
            if isinstance(error, TooManyRequests):
                self.chat_paces.refused(chat, error.seconds)
            await self._note(partial(stop_clocks, person=chat))
            raise error

    async def _close_unless_heard(self, tx: Transaction, chat: int) -> None:
        if chat not in self._heard:
            await close_chat(tx, chat)

    async def _note(self, outcome: Callable[[Transaction], Awaitable[None]]) -> None:
        """Tries until the outcome is stored, since without it the message would be sent again and again."""
        backoff = Backoff()
        while True:
            try:
                async with self._core.transaction(synced=False) as tx:
                    return await outcome(tx)
            except sqlite3.Error as error:
                report("The database", error)
                await backoff.wait()
