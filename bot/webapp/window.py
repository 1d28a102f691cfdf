"""One open page: whose it is, what it shows, and what it has yet to be sent."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from bot.actions.core import Core, Transaction
from bot.domain.person import Person
from bot.views.board import BoardView
from bot.webapp.allowance import Allowance
from bot.webapp.dismissal import Dismissal, Reason
from bot.webapp.frames.parts import Json
from bot.words import Words

T = TypeVar("T")
Id = Annotated[int, Field(ge=0, lt=2**53)]
UNSENT_NOTICES = 5


@dataclass(frozen=True)
class Place:
    screen: Literal["home", "table", "review", "exercise", "analysis", "editor"] = "home"
    id: Id = 0

    @property
    def board(self) -> int | None:
        return self.id if self.screen in ("table", "exercise", "analysis") else None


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
        self, core: Core, windows: Windows, bot_link: str, person: Person, allowance: Allowance
    ) -> None:
        self.core, self.bot_link, self.person, self.place = core, bot_link, person, HOME
        self.allowance = allowance
        self.shown: BoardView | None = None
        """The board that was last sent."""
        self.left: set[int] = set()
        """Boards that it has left, which the chat has yet to hear of."""
        self.notices: deque[Json] = deque(maxlen=UNSENT_NOTICES)
        self.is_stale, self.woken = False, asyncio.Event()
        self.may_be_called = False
        """Something elsewhere may have begun or ceased to wait for them."""
        self.dismissed: Reason | None = None
        self._windows = windows
        windows.add(person.id, self)
        windows.add(HOME, self)

    @property
    def words(self) -> Words:
        return Words(self.person.language)

    def go(self, place: Place) -> None:
        """Inside the transaction that opens a board, this comes before the chat hears of it."""
        if (board := self.place.board) is not None:
            self.core.presence.leave(self.person.id, board)
            self.left.add(board)
        if place.board is not None:
            self.core.presence.enter(self.person.id, place.board)
        self._windows.remove(self.place, self)
        self._windows.add(place, self)
        self.place, self.shown, self.may_be_called = place, None, True
        self.refresh()

    def refresh(self) -> None:
        self.is_stale = True
        self.woken.set()

    def check_calls(self) -> None:
        self.may_be_called = True
        self.woken.set()

    def tell(self, notice: Json) -> None:
        self.notices.append(notice)
        self.woken.set()

    def dismiss(self, reason: Reason) -> None:
        self.dismissed = reason
        self.woken.set()

    def close(self) -> None:
        self.go(HOME)
        self._windows.remove(HOME, self)
        self._windows.remove(self.person.id, self)

    async def compute(self, work: Callable[[], T]) -> T:
        """For a request whose work grows with a game."""
        await self.allowance.rest()
        return await asyncio.to_thread(self.allowance.charged, work)

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[Transaction]:
        async with self.core.transaction() as tx:
            person = await tx.store.people.find(self.person.id)
            if person is None or person.is_leaving:
                raise Dismissal(Reason.FORGOTTEN)
            self.person = person
            self.core.presence.turn_to_app(person.id)
            yield tx
