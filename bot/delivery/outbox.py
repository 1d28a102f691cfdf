"""Bringing each chat up to date: in order, at Telegram's pace, and at least once."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.club.absence import close_chat
from bot.club.club import Change, Club
from bot.delivery.client import pause_after
from bot.delivery.courier import Courier
from bot.delivery.pacing import Buckets, OverallPace, Pace
from bot.screens.screen import Screen
from bot.store.letters import Letter
from bot.store.sql import News
from bot.workers.steady import Backoff, report

log = logging.getLogger(__name__)


class Outbox:
    """Each chat with letters has a task of its own, so its troubles are its own too."""

    def __init__(self, club: Club, courier: Courier, pace: Pace, counters: Counter[str]) -> None:
        self._club, self._courier, self._counters = club, courier, counters
        self._private, self._group = Buckets(pace.private), Buckets(pace.group)
        self._overall = OverallPace(pace)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._open = True
        club.database.listeners.append(self._hear)

    async def resume(self) -> None:
        async with self._club.database.reading() as store:
            self._hear(News(chats=set(await store.letters.chats())))

    async def close(self, patience: float) -> None:
        """What is not sent in time stays in the database for the next start."""
        self._open = False
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=patience)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _hear(self, news: News) -> None:
        self._woken |= news.chats
        for chat in news.chats - self._tasks.keys() if self._open else ():
            self._tasks[chat] = asyncio.create_task(self._serve(chat))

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

    def _complain(self, chat: int, error: Exception) -> None:
        if isinstance(error, RetryAfter):
            self._counters["telegram_slowed_us"] += 1
            self._overall.refused(chat)
        elif isinstance(error, TelegramError):
            self._counters["telegram_failures"] += 1
            log.warning("Sending failed, and will be tried again: %s", error)
        else:
            report("The outbox", error)

    async def _send_next(self, chat: int) -> bool:
        buckets = self._group if chat < 0 else self._private
        if (letter := await self._first(chat)) is None:
            return False
        age = self._club.clock.now() - letter.shown  # Negative if the system's clock was set back.
        if isinstance(letter.content, Screen) and 0 <= age < letter.content.interval:
            await asyncio.sleep(min(letter.content.interval - age, 0.5))
            return True
        await asyncio.sleep(buckets.delay(chat))
        await self._overall.wait_and_take()
        # A letter is chosen only once it may go, so that all the changes made meanwhile go as one.
        if chat in self._woken and (letter := await self._first(chat)) is None:
            return False
        buckets.take(chat)
        await self._send(letter)
        return True

    async def _first(self, chat: int) -> Letter | None:
        self._woken.discard(chat)
        async with self._club.database.reading() as store:
            return await store.letters.first(chat)

    async def _send(self, letter: Letter) -> None:
        """Raises what is worth another try."""
        try:
            message = await self._courier.deliver(letter)
        except ChatMigrated as moved:
            new_chat = moved.new_chat_id
            await self._note(lambda change: change.store.letters.move(letter.chat, new_chat))
        except Exception as error:
            if isinstance(error, Forbidden) or (isinstance(error, BadRequest) and _shuts_out(error)):
                return await self._note(lambda change: close_chat(change, letter.chat))
            if isinstance(error, TelegramError) and not isinstance(error, BadRequest):
                raise
            self._counters["letters_dropped"] += 1
            log.exception("A letter cannot be sent, and is dropped")
            await self._note(lambda change: change.store.letters.drop(letter))
        else:
            self._counters["letters_sent"] += 1
            await self._note(
                lambda change: change.store.letters.delivered(letter, message, self._club.clock.now())
            )

    async def _note(self, outcome: Callable[[Change], Awaitable[None]]) -> None:
        """Until it is stored: going on without it would send the letter again and again."""
        backoff = Backoff()
        while True:
            try:
                async with self._club.database.transaction(synced=False) as store:
                    return await outcome(Change(self._club, store))
            except sqlite3.OperationalError as error:
                report("The database", error)
                await backoff.wait()


def _shuts_out(error: BadRequest) -> bool:
    return any(
        cause in error.message.lower() for cause in ("chat not found", "not enough rights", "have no rights")
    )
