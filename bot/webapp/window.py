"""One open page: whose it is, what it shows, and what it has yet to be sent."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.actions.core import Core
from bot.dialogs.command import Actor, Place
from bot.domain.clubs.club import Role
from bot.domain.clubs.tournament import Tournament
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.views.board import BoardView
from bot.webapp.allowance import Allowance
from bot.webapp.dismissal import CloseCode, Dismissal
from bot.webapp.frames.shapes import ReplyJson
from bot.webapp.owner import AppOwner
from bot.words import Words
from bot.workers.pool import Lane, Pool

T = TypeVar("T")
UNSENT_NOTICES = 5


HOME = Place()


class Windows:
    """All that are open, by their person and by their place."""

    def __init__(self) -> None:
        self._index: dict[int | Place, dict[Window, None]] = {}

    def __len__(self) -> int:
        return sum(len(windows) for key, windows in self._index.items() if isinstance(key, int))

    def of(self, *people: int) -> list["Window"]:
        """The oldest first."""
        return [window for person in people for window in self._index.get(person, ())]

    def at(self, place: Place) -> list["Window"]:
        return list(self._index.get(place, ()))

    def add(self, key: int | Place, window: "Window") -> None:
        self._index.setdefault(key, {})[window] = None

    def remove(self, key: int | Place, window: "Window") -> None:
        del self._index[key][window]
        if not self._index[key]:
            del self._index[key]


class Window:
    def __init__(
        self, core: Core, pool: Pool, windows: Windows, owner: AppOwner, person: Person, allowance: Allowance
    ) -> None:
        self.core, self.owner, self.person, self.place = core, owner, person, HOME
        self.allowance, self._pool = allowance, pool
        self.awaits: str | None = None
        """The screen that a job is making for it."""
        self.shown: BoardView | None = None
        """The board that was last sent."""
        self.moved: Table | Tournament | None = None
        """Its tournament as it last changed, or its table if what last happened there was a move."""
        self.left: set[int] = set()
        """Boards that it has left, which the chat has yet to hear of."""
        self.notices: deque[ReplyJson] = deque(maxlen=UNSENT_NOTICES)
        self.is_stale, self.woken = False, asyncio.Event()
        self.may_be_called = False
        """Something elsewhere may have begun or ceased to wait for them."""
        self.dismissed: CloseCode | None = None
        self._windows = windows
        windows.add(person.id, self)
        windows.add(HOME, self)

    @property
    def words(self) -> Words:
        return Words(self.person.language)

    def go(self, place: Place) -> None:
        """Inside the transaction that opens a board, this comes before the chat hears of it."""
        self.awaits = place.screen if place.board == 0 else None
        if self.awaits:
            return
        if (board := self.place.board) is not None:
            self.core.presence.leave(self.person.id, board)
            self.left.add(board)
        if place.board is not None:
            self.core.presence.enter(self.person.id, place.board)
        self._windows.remove(self.place, self)
        self._windows.add(place, self)
        self.place, self.shown, self.may_be_called = place, None, True
        self.refresh()

    def refresh(self, moved: Table | Tournament | None = None) -> None:
        self.is_stale, self.moved = True, moved
        self.woken.set()

    def check_calls(self) -> None:
        self.may_be_called = True
        self.woken.set()

    def tell(self, notice: ReplyJson) -> None:
        self.notices.append(notice)
        self.woken.set()

    def dismiss(self, reason: CloseCode) -> None:
        self.dismissed = reason
        self.woken.set()

    def close(self) -> None:
        self.go(HOME)
        self._windows.remove(HOME, self)
        self._windows.remove(self.person.id, self)
        if not self._windows.of(self.person.id):
            self.core.presence.close_app(self.person.id)

    async def compute(self, work: Callable[[], T], is_quick: bool = False) -> T:
        """Within the person's share, and unless it is quick in a worker."""
        await self.allowance.rest()
        if is_quick:  # To ask the system for processor time would cost half as much as the work.
            result, seconds = _timed(work, time.perf_counter)
        else:
            result, seconds = await self._pool.run(Lane.REQUEST, _timed, work, time.thread_time)
        self.allowance.charge(seconds)
        return result

    @asynccontextmanager
    async def acting(self, by_hand: bool = True, role: Role | None = None) -> AsyncIterator[Actor]:
        """What the page does by itself is no sign that they have turned to the app."""
        async with self.core.transaction() as tx:
            person = await tx.store.people.find(self.person.id)
            if person is None or person.is_leaving:
                raise Dismissal(CloseCode.FORGOTTEN)
            if by_hand:
                self.core.presence.turn_to_app(person.id)
            bot = self.owner
            yield Actor(
                tx, person, bot.link, key=bot.key, has_main_app=bot.has_main_app, is_in_app=True, role=role
            )
            self.person = await tx.store.people.get(person.id)


def _timed(work: Callable[[], T], clock: Callable[[], float]) -> tuple[T, float]:
    began = clock()
    return work(), clock() - began
