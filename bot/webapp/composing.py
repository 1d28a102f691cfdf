"""Making the frame for the place that a window shows, as things stand now."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from functools import partial

from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView
from bot.views.table import table_view
from bot.webapp.frames import home, table
from bot.webapp.frames.parts import Json
from bot.webapp.socket import written
from bot.webapp.window import Window
from bot.workers.threads import LATER, SOON, Thread


@dataclass(frozen=True)
class Recipe:
    make: Callable[[], Json]
    """Needs no database, and so can run in a thread."""
    board: BoardView | None = None


async def _table(window: Window) -> Recipe:
    async with window.core.database.reading() as store:
        window.person = viewer = await store.people.get(window.person.id)
        found = await store.tables.find(window.place.id)
        if found is None or viewer.id not in found.people:
            raise Refusal(Cause.NOT_YOURS if found else Cause.GONE)
        last_game = None if found.is_in_game else await store.games.last_of(found.id)
    view = table_view(found, viewer, window.core.clock.running())
    return Recipe(partial(table.frame, view, found.cup.fingerprint, found.cup.thrown, last_game), view)


async def _home(window: Window) -> Recipe:
    store, now = window.core.database.archive(), window.core.clock.running()
    async with window.core.database.reading() as recent:
        window.person = viewer = await recent.people.get(window.person.id)
        tables = await recent.tables.running(viewer.id)
    invites = await store.invites.open_of(viewer.id, window.core.clock.now())
    finished = await store.games.of_person(viewer.id, 0, home.FINISHED)
    return Recipe(lambda: home.frame(viewer, [table_view(t, viewer, now) for t in tables], invites, finished))


RECIPES: dict[str, Callable[[Window], Awaitable[Recipe]]] = {"home": _home, "table": _table}


class Composer:
    def __init__(self) -> None:
        self._boards, self._pages = Thread("app-boards", SOON), Thread("app-pages", LATER)

    async def compose(self, window: Window) -> tuple[str, BoardView | None]:
        """What grows with a game or a history has a thread apart from the boards'."""
        place = asdict(window.place)
        if window.place.screen not in RECIPES:
            raise Refusal(Cause.GONE)
        recipe = await RECIPES[window.place.screen](window)
        heading = {"place": place, "language": window.person.language}
        thread = self._boards if recipe.board else self._pages
        return await thread.run(lambda: written(heading | recipe.make())), recipe.board
