"""A stand-in for Telegram, served on 127.0.0.1."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from aiohttp import web

from bot.sandbox.api.faults import CallFault, refusal
from bot.sandbox.api.server import BotApi
from bot.sandbox.api.webhook import deliver_forever
from bot.sandbox.page.server import ChatPage
from bot.sandbox.page.view import PEOPLE, Cast
from bot.sandbox.telegram.chats import FriendChat, TelegramChat
from bot.sandbox.telegram.groups import Group
from bot.sandbox.telegram.users import TelegramUser
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

T = TypeVar("T")

HOST = "127.0.0.1"
LARGEST_UPLOAD = 50 * 2**20
# Past 32 bits, as real ids are, and the same in every run, so that stored games keep their players.
FIRST_USER = 7_000_000_001
FIRST_GROUP = -5_000_000_001


class StandIn(World):
    def __init__(
        self,
        token: str = "123456:TEST",
        username: str = "nardy_sandbox_bot",
        keep_calls: int = 5000,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(token, username, clock)
        self._api = BotApi(self, clock, keep_calls)
        self.calls = self._api.calls
        self._users: list[TelegramUser] = []
        self._groups: list[Group] = []
        self._dialogs: dict[frozenset[TelegramUser], FriendChat] = {}

    @asynccontextmanager
    async def serve(self, port: int = 0) -> AsyncIterator[str]:
        """Serves the Bot API with the chat page, and yields their origin."""
        app = web.Application(client_max_size=LARGEST_UPLOAD)
        app.add_routes(self._api.routes() + ChatPage(self, self._cast).routes())
        # To aiohttp a shutdown timeout of zero means none at all.
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.001)
        await runner.setup()
        sender = asyncio.create_task(deliver_forever(self))
        try:
            await web.TCPSite(runner, HOST, port).start()
            yield f"http://{HOST}:{runner.addresses[0][1]}"
        finally:
            sender.cancel()
            await runner.cleanup()
            await asyncio.wait([sender])

    def user(self, name: str, language: str | None = "en", username: str | None = None) -> TelegramUser:
        self._users.append(TelegramUser(self, FIRST_USER + len(self._users), name, language, username))
        return self._users[-1]

    def group(self, title: str, forum: bool = False) -> Group:
        self._groups.append(Group(self, FIRST_GROUP - len(self._groups), title, forum))
        return self._groups[-1]

    def dialog(self, one: TelegramUser, other: TelegramUser) -> FriendChat:
        """The chat between two users."""
        new = FriendChat(len(self._dialogs) + 1, f"{one.name} and {other.name}", "private", 0, started=True)
        return self._dialogs.setdefault(frozenset((one, other)), new)

    @property
    def unconfirmed(self) -> list[Json]:
        return [entry.update for entry in self.updates.waiting]

    def redeliver(self, update: Json) -> None:
        """Hands the update to the bot once more, whatever offset it asks for."""
        self.updates.repeat(update)

    def number_updates_from(self, first: int) -> None:
        """As Telegram may after a quiet week."""
        self.updates.number_from(first)

    async def until(self, predicate: Callable[[], T], timeout: float | None = 10) -> T:  # noqa: ASYNC109
        """The predicate's first true value. It is tried after every change."""
        return await self.changes.until(predicate, timeout)

    def fail(
        self,
        method: str | None = None,
        chat: TelegramChat | int | None = None,
        times: int | None = 1,
        status: int | None = 500,
        retry_after: int | None = None,
        description: str | None = None,
        delivered: bool = False,
        delay: float = 0.0,
        drop: bool = False,
    ) -> CallFault:
        """Spoils the next calls of a method (by default any but getUpdates), or all of them until lifted."""
        failure = ConnectionAbortedError() if drop else refusal(status, retry_after, description)
        chat_id = chat.id if isinstance(chat, TelegramChat) else chat
        fault = CallFault(self.changes, method, chat_id, times, failure, delivered, delay)
        self._api.faults.append(fault)
        return fault

    def _cast(self) -> Cast:
        """The page's users and their group, created unless they exist."""
        known = {user.name: user for user in self._users}
        users = [known.get(name) or self.user(name, *details) for name, details in PEOPLE.items()]
        group = self._groups[0] if self._groups else self.group("Club")
        group.admins.add(users[0].id)
        return Cast(users, group, self.dialog)
