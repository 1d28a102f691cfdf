"""Making the frame for the place that a window shows, as things stand now."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from functools import partial

from bot.actions.clubs.watching import tables_in_view
from bot.domain.position.conditions import opening_question
from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView, exercise_view, practice_view
from bot.views.clubs import pairing_views
from bot.views.online import search_view
from bot.views.play.table import table_view
from bot.views.position import analysis_view
from bot.views.puzzle import puzzle_view
from bot.views.review import ReviewView
from bot.webapp.frames import analysis, dice, editor, exercise, home, review, table
from bot.webapp.frames import pairings as pairings
from bot.webapp.frames.parts import Json
from bot.webapp.socket import written
from bot.webapp.window import HOME, Place, Window
from bot.workers.threads import LATER, SOON, Thread


@dataclass(frozen=True)
class Recipe:
    make: Callable[[], Json]
    """Needs no database, and so can run in a thread."""
    board: BoardView | None = None


async def _home(window: Window, _: int) -> Recipe:
    viewer, clock, store = window.person, window.core.clock, window.core.database.archive()
    async with window.core.database.reading() as recent:
        tables = await tables_in_view(recent, viewer.id)
    search = await store.searches.find(viewer.id)
    searching = await search_view(store, search, clock.now()) if search else None
    invites = await store.invites.open_of(viewer.id, clock.now())
    finished = await store.games.of_person(viewer.id, 0, home.FINISHED)
    due, now = await store.exercises.count_due(viewer.id, None, clock.now()), clock.running()
    entered = await store.tournaments.entered_by(viewer.id)

    def make() -> Json:
        views, words = [table_view(each, viewer, now) for each in tables], window.words
        due_to_play = [pairings.entry(each, words) for each in pairing_views(entered, viewer.id, now, words)]
        return home.frame(viewer, searching, views, invites, finished, due, due_to_play)

    return Recipe(make)


async def _table(window: Window, table_id: int) -> Recipe:
    viewer = window.person
    async with window.core.database.reading() as store:
        if (found := await store.tables.find(table_id)) is None:
            raise Refusal(Cause.GONE)
        if viewer.id not in found.people and await store.watchers.watched_by(viewer.id) != table_id:
            raise Refusal(Cause.NOT_YOURS)
        last_game = None if found.is_in_game else await store.games.last_of(found.id)
    view = table_view(found, viewer, window.core.clock.running())
    return Recipe(partial(table.frame, view, dice.cup(found, viewer), last_game), view)


async def _review(window: Window, game_id: int) -> Recipe:
    games = window.core.database.archive().games
    for game in await games.with_reviews(game_id, whole_match=False):
        if game.sides_of(window.person.id):
            return Recipe(
                partial(review.frame, ReviewView(game, window.person), await games.of_match(game.match_id))
            )
    raise Refusal(Cause.GONE)


async def _exercise(window: Window, exercise_id: int) -> Recipe:
    store = window.core.database.archive()
    found = await store.exercises.find(exercise_id)
    if found is None or found.person != window.person.id or not found.version:
        raise Refusal(Cause.GONE)
    view, puzzle = exercise_view(found, window.person), await puzzle_view(store, found.id)
    practice = await practice_view(store, found, window.core.clock.now())
    return Recipe(partial(exercise.frame, view, practice, puzzle), view)


async def _analysis(window: Window, analysis_id: int) -> Recipe:
    found = await window.core.database.archive().analyses.find(analysis_id)
    if found is None or found.person != window.person.id:
        raise Refusal(Cause.ANALYSIS_GONE)
    view = analysis_view(found, window.person)
    return Recipe(partial(analysis.frame, view), view)


async def _editor(window: Window, analysis_id: int) -> Recipe:
    """With the position of that analysis, if one is named."""
    asked = (await _analysis(window, analysis_id)).board if analysis_id else None
    match = asked.match if asked else opening_question(window.person.setup.variant)
    return Recipe(partial(editor.frame, window.person, match))


RECIPES: dict[str, Callable[[Window, int], Awaitable[Recipe]]] = {
    "home": _home,
    "table": _table,
    "review": _review,
    "exercise": _exercise,
    "analysis": _analysis,
    "editor": _editor,
}


def bare_home(window: Window) -> str:
    """It reads nothing, so no stored row can spoil it."""
    return written(_heading(window, HOME) | home.frame(window.person, None, [], [], [], 0, []))


def _heading(window: Window, place: Place) -> Json:
    return {"place": asdict(place), "language": window.person.language}


class Composer:
    def __init__(self) -> None:
        # A person has one frame made at a time, so the second thread is free for everybody else.
        self._boards, self._pages = Thread("app-boards", SOON, 2), Thread("app-pages", LATER, 2)

    async def compose(self, window: Window) -> tuple[str, BoardView | None]:
        """What grows with a game or a history has a thread apart from the boards'."""
        place = window.place
        # This also waits out a transaction under way, which the archive would not see yet.
        async with window.core.database.reading() as store:
            window.person = await store.people.get(window.person.id)
        recipe = await RECIPES[place.screen](window, place.id)
        heading = _heading(window, place)
        thread = self._boards if recipe.board else self._pages
        make = partial(window.allowance.charged, lambda: written(heading | recipe.make()))
        return await thread.run(make), recipe.board
