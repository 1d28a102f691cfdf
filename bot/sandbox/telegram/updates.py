"""The queue of updates that wait for the bot to confirm them."""

import asyncio
import bisect
import itertools
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.sandbox.telegram.chats import Message
from bot.sandbox.telegram.wire import ApiError, Json

T = TypeVar("T")
PRESS_LIFETIME, LIFETIME = 150, 24 * 3600
"""Seconds for which a button's press, and any other update, waits for the bot."""


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self._waiting: dict[asyncio.Future[Any], Callable[[], object]] = {}

    def announce(self) -> None:
        """Conditions are tried right here, so a thousand waiters cost no task switches."""
        self.count += 1
        for future, condition in self._waiting.items():
            if future.done():
                continue
            try:
                if value := condition():
                    future.set_result(value)
            except Exception as error:
                future.set_exception(error)

    async def until(self, condition: Callable[[], T], seconds: float | None = None) -> T:
        """The condition's first true value, or TimeoutError."""
        if value := condition():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[future] = condition
        try:
            async with asyncio.timeout(seconds):
                return await future
        finally:
            del self._waiting[future]

    async def after(self, count: int) -> None:
        await self.until(lambda: self.count > count)


@dataclass(frozen=True)
class WebhookTarget:
    url: str
    secret: str
    connections: int


@dataclass(eq=False)
class Waiting:
    update: Json
    since: float
    # A repeat lies below the bot's offset, which must not confirm it unseen.
    unseen_repeat: bool = False

    @property
    def id(self) -> int:
        return int(self.update["update_id"])

    @property
    def expires(self) -> float:
        return self.since + (PRESS_LIFETIME if "callback_query" in self.update else LIFETIME)


class Updates:
    def __init__(self, changes: Changes, clock: Callable[[], float]) -> None:
        self.waiting: list[Waiting] = []
        self.allowed: list[str] = []
        self.webhook: WebhookTarget | None = None
        self.changes = changes
        self._clock = clock
        self._polls = 0
        # A bot's database outlives a sandbox, and must not take new updates for ones it has seen.
        self.number_from(random.randrange(10**8, 10**9))

    def number_from(self, first: int) -> None:
        self._ids = itertools.count(first)

    def add(self, kind: str, body: Json, visible: bool = True) -> Json:
        update = {"update_id": next(self._ids), kind: body}
        if visible and (not self.allowed or kind in self.allowed):
            self.waiting.append(Waiting(update, self._clock()))
        self.changes.announce()
        return update

    def report(self, message: Message, kind: str = "message") -> Json:
        """Makes the message's update, which is queued if the bot may see it."""
        return self.add(kind, message.json(), message.chat.reaches_bot(message))

    def repeat(self, update: Json) -> None:
        bisect.insort(
            self.waiting, Waiting(update, self._clock(), unseen_repeat=True), key=lambda entry: entry.id
        )
        self.changes.announce()

    def confirm(self, delivered: Waiting) -> None:
        self.waiting = [entry for entry in self.waiting if entry is not delivered]
        self.changes.announce()

    def drop_expired(self) -> None:
        now = self._clock()
        self.waiting = [entry for entry in self.waiting if entry.expires > now]

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise _conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._polls = this_poll = self._polls + 1
        self.drop_expired()
        self._confirm_below(offset)
        with suppress(TimeoutError):
            await self.changes.until(
                lambda: bool(self.waiting or self.webhook or self._polls != this_poll), seconds
            )
        if self._polls != this_poll:
            raise _conflict(
                "terminated by other getUpdates request; make sure that only one bot instance is running"
            )
        if self.webhook:
            raise _conflict("terminated by setWebhook request")
        for entry in self.waiting[:limit]:
            entry.unseen_repeat = False
        return [entry.update for entry in self.waiting[:limit]]

    def _confirm_below(self, offset: int) -> None:
        if offset < 0:
            self.waiting = self.waiting[offset:]
        else:
            self.waiting = [entry for entry in self.waiting if entry.id >= offset or entry.unseen_repeat]
        self.changes.announce()


def _conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")
