"""The touch board's routes, and the door at which a socket signs in."""

import asyncio
import sqlite3
from contextlib import suppress
from functools import partial

from aiohttp import web
from cachetools import TTLCache

from bot.actions.core import Core
from bot.actions.lobby.people import arrive
from bot.domain.person import Person, tidy_name
from bot.domain.refusals import Refusal
from bot.webapp import limits
from bot.webapp.allowance import Allowance
from bot.webapp.assets import Assets, draw_veneers, path_of
from bot.webapp.dismissal import CloseCode, Dismissal
from bot.webapp.listening import open_awaited, tell_windows
from bot.webapp.owner import AppOwner
from bot.webapp.session import Session
from bot.webapp.signin import User, signed_in
from bot.webapp.socket import Hello, Socket
from bot.webapp.window import HOME, Window, Windows
from bot.words import language_for
from bot.workers.pool import Lane, Pool
from bot.workers.retrying import report

REMEMBERED = 60
"""Seconds for which an allowance outlasts a person's last socket, so that coming back renews nothing."""


class WebApp:
    def __init__(self, core: Core, pool: Pool, url: str, token: str, owner: AppOwner) -> None:
        self._core, self._url, self._token, self._owner = core, url, token, owner
        self._windows, self._pool = Windows(), pool
        self._strangers: dict[Socket, None] = {}
        self._allowances: TTLCache[int, Allowance] = TTLCache(2**20, REMEMBERED, core.clock.now)
        core.subscribers.insert(0, partial(open_awaited, self._windows))
        core.listeners.append(lambda event: tell_windows(self._windows, event))

    async def routes(self, embedders: list[str]) -> list[web.RouteDef]:
        """`embedders` may show the page in a frame, as Telegram's web client may."""
        assets = Assets(await self._pool.run(Lane.BOARD, draw_veneers))
        socket = web.get(f"{path_of(self._url)}/socket", partial(self._serve, assets.release))
        return [*assets.routes(self._url, embedders), socket]

    @property
    def sockets(self) -> int:
        return len(self._windows)

    async def _serve(self, release: str, request: web.Request) -> web.StreamResponse:
        socket, reason = await Socket.accepted(request, self._core.clock.now), None
        try:
            await self._admit(socket, is_outdated=(request.query.get("release") or release) != release)
        except* Dismissal as dismissals:
            reason = next(found.reason for found in dismissals.exceptions if isinstance(found, Dismissal))
        except* ConnectionError:
            pass
        except* Exception as errors:
            report("A socket", errors.exceptions[0])
        await socket.close(reason)
        return socket.response

    async def _admit(self, socket: Socket, is_outdated: bool) -> None:
        hello = await self._hello(socket)
        if is_outdated:
            raise Dismissal(CloseCode.OUTDATED)
        user = signed_in(hello.init_data, self._token, self._core.clock.now())
        allowance = self._allowance_of(user.id)
        allowance.count_request()
        window = Window(
            self._core, self._pool, self._windows, self._owner, await self._person(user), allowance
        )
        session = Session(socket, window)
        try:
            for oldest in self._windows.of(user.id)[: -limits.SOCKETS_A_PERSON]:
                oldest.dismiss(CloseCode.REPLACED)
            self._core.presence.turn_to_app(user.id)
            window.go(HOME if hello.place.board == 0 else hello.place)
            await session.run()
        finally:
            window.close()
            self._allowances[user.id] = allowance
            task = asyncio.current_task()
            if task and not task.cancelling():  # A bot that stops brings the chats up to date as it starts.
                with suppress(sqlite3.Error):
                    await session.announce_leaving()

    async def _hello(self, socket: Socket) -> Hello:
        """Whoever has waited longest makes room, so that silent sockets cannot bar the door."""
        self._strangers[socket] = None
        if len(self._strangers) > limits.STRANGERS:
            del self._strangers[oldest := next(iter(self._strangers))]
            oldest.abort()
        try:
            async with asyncio.timeout(limits.SIGN_IN_SECONDS):
                return await socket.receive(Hello)
        except TimeoutError:
            raise Dismissal(CloseCode.SILENT) from None
        finally:
            self._strangers.pop(socket, None)

    async def _person(self, user: User) -> Person:
        """What the chat knows of them is newer than initData, which may be days old."""
        async with self._core.database.reading() as store:
            known = await store.people.find(user.id)
        if known and not known.is_leaving:
            return known
        try:
            async with self._core.transaction() as tx:
                return await arrive(tx, user.id, tidy_name(user.first_name), language_for(user.language_code))
        except Refusal:
            raise Dismissal(CloseCode.FORGOTTEN) from None

    def _allowance_of(self, person: int) -> Allowance:
        for window in self._windows.of(person):
            return window.allowance
        return self._allowances.setdefault(person, Allowance(self._core.clock.now))
