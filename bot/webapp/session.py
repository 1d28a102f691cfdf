"""A signed-in socket: its requests are answered in order, while its screen is kept up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from bot.actions.play.clocks import start_clock
from bot.dialogs.codes import read_fields
from bot.domain.events import BoardLeft
from bot.domain.refusals import Refusal
from bot.views.board import BoardView
from bot.views.play.table import TableView
from bot.views.refusals import explain
from bot.webapp.composing import call_for, compose
from bot.webapp.dismissal import Dismissal
from bot.webapp.frames.home import home_frame
from bot.webapp.frames.shapes import ReplyJson
from bot.webapp.requests import answer
from bot.webapp.socket import Asked, Socket, written
from bot.webapp.window import HOME, Window
from bot.workers.retrying import report
from engine.rules.turn import IllegalMove


class Session:
    def __init__(self, socket: Socket, window: Window) -> None:
        self._socket, self._window = socket, window
        self._core, self._allowance = window.core, window.allowance
        self._is_over = False

    async def run(self) -> None:
        """Neither half is cancelled, as it may be between a commit and telling of it."""
        halves = [asyncio.create_task(self._answer()), asyncio.create_task(self._keep_up())]
        try:
            done, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            error = done.pop().exception()
            self._is_over = True
            self._window.woken.set()
            await self._socket.close(error.reason if isinstance(error, Dismissal) else None)
            await asyncio.gather(*halves, return_exceptions=True)
        finally:
            for half in halves:
                half.cancel()
        if error:
            raise error

    async def announce_leaving(self) -> None:
        window = self._window
        if boards := [b for b in window.left if not self._core.presence.is_at(window.person.id, b)]:
            async with self._core.transaction(synced=False) as tx:
                for board in boards:
                    tx.emit(BoardLeft(window.person.id, board))
        window.left.difference_update(boards)

    async def _answer(self) -> NoReturn:
        while True:
            request = await self._socket.receive(Asked)
            self._allowance.count_request()
            async with self._allowance.answering:
                reply = await self._reply_to(request)
            await self._socket.send({"reply": request.serial, **reply})

    async def _reply_to(self, request: Asked) -> ReplyJson:
        window = self._window
        try:
            return await answer(window, read_fields(request.do, request.model_extra or {}))
        except (Refusal, IllegalMove) as refusal:
            return {"refusal": explain(refusal, window.words)}
        except Dismissal:
            raise
        except Exception as error:
            report(f"The request “{request.do}”", error)
            return {"refusal": explain(error, window.words)}

    async def _keep_up(self) -> None:
        """However much changes while a frame is on its way, one more frame follows."""
        window = self._window
        while not self._is_over:
            window.woken.clear()
            if window.dismissed:
                raise Dismissal(window.dismissed)
            if window.is_stale:
                await self._show()
            if window.may_be_called:
                window.may_be_called = False
                with _reported("A call"):
                    await self._socket.send({"call": await call_for(window)})
            while window.notices:
                await self._socket.send(window.notices.popleft())
            with _reported("Leaving a board"):
                await self.announce_leaving()
            await window.woken.wait()

    async def _show(self) -> None:
        window = self._window
        async with self._allowance.drawing:
            if self._is_over or window.dismissed:  # Closed sockets leave no work behind.
                return
            window.is_stale, place = False, window.place
            text, board = await self._compose()
        if window.place != place:
            return
        window.shown = board
        await self._socket.send_written(text)
        if isinstance(board, TableView) and board.awaits_delivery:
            with _reported("Starting a clock"):
                async with self._core.transaction(synced=False) as tx:
                    await start_clock(tx, window.person.id, board.id, board.version)

    async def _compose(self) -> tuple[str, BoardView | None]:
        """A screen that cannot be made gives way to the home, and that to a home without its lists."""
        window, place = self._window, self._window.place
        try:
            return await compose(window)
        except Refusal as refusal:
            window.tell({"refusal": explain(refusal, window.words)})
        except Exception as error:
            report(f"The screen “{place.screen}”", error)
            window.tell({"refusal": window.words("app-cannot-show", screen=place.screen)})
        if window.place == place != HOME:
            window.go(HOME)
        return written(home_frame(window.person)), None


@contextmanager
def _reported(what: str) -> Iterator[None]:
    """A fault that closed the socket would close the next one too."""
    try:
        yield
    except ConnectionError:
        raise
    except Exception as error:
        report(what, error)
