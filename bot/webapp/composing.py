"""Making the frame for the place that a window shows, as things stand now."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.actions.clubs.admin import check_member
from bot.actions.clubs.watching import table_in_sight
from bot.actions.play.access import tables_in_view
from bot.dialogs.command import Place
from bot.dialogs.online import Ready
from bot.domain.clubs.club import Role
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.play.table import Table
from bot.domain.position import opening_question
from bot.domain.refusals import Cause, Refusal
from bot.store.database import Store
from bot.views.board import BoardView, exercise_view, practice_view
from bot.views.clubs.pairings import pairing_views
from bot.views.online import search_view
from bot.views.play.recap import recap_of
from bot.views.play.table import table_view
from bot.views.position import analysis_view
from bot.views.puzzle import puzzle_view
from bot.views.review import ReviewView
from bot.webapp.frames import dice
from bot.webapp.frames.dialogs import button
from bot.webapp.frames.editor import editor_frame
from bot.webapp.frames.home import CONTACTS, FINISHED, home_frame
from bot.webapp.frames.questions import analysis_frame, exercise_frame
from bot.webapp.frames.record import with_entry
from bot.webapp.frames.result import result_frame
from bot.webapp.frames.review import review_frame
from bot.webapp.frames.shapes import ButtonJson, FrameJson
from bot.webapp.frames.table import table_frame
from bot.webapp.frames.tournament import tournament_frame
from bot.webapp.socket import written
from bot.webapp.window import Window

MANY_PLAYS = 600
"""The tree of a turn with more takes some milliseconds, and is left to a worker."""


@dataclass(frozen=True)
class FrameRecipe:
    make: Callable[[], FrameJson]
    """Needs no database, and can be pickled for a worker."""
    board: BoardView | None = None
    is_quick: bool = False


async def compose(window: Window) -> tuple[str, BoardView | None]:
    recipe = await _RECIPES[window.place.screen](window, window.place.id)
    return await window.compute(partial(_written, recipe.make), recipe.is_quick), recipe.board


async def call_for(window: Window) -> ButtonJson | None:
    """What cannot wait: an opponent who has been found, or a table where the clock is running."""
    viewer, words = window.person, window.words
    async with window.core.database.reading() as store:
        search, tables = await store.searches.find(viewer.id), await store.tables.running(viewer.id)
    if search and search.answer_by:
        return button(Ready().choice(words("app-call-ready")))
    for table in tables:
        is_due = table.timer.control.is_quick and table.decider == viewer.id
        if is_due and window.place != (place := Place("table", table.id)):
            label = table_view(table, viewer, 0).label
            call = words("app-call-clock" if table.is_on_the_clock else "app-call-move", table=label)
            return button(place.choice(call))
    return None


def _written(make: Callable[[], FrameJson]) -> str:
    return written(make())


async def _settled(window: Window) -> Store:
    """The archive, once a transaction under way has ended, which it would not see yet."""
    async with window.core.database.reading() as store:
        window.person = await store.people.get(window.person.id)
    return window.core.database.archive()


async def _home(window: Window, _: int) -> FrameRecipe:
    store, me, clock = window.core.database.archive(), window.person.id, window.core.clock
    async with window.core.database.reading() as recent:
        window.person, tables = await recent.people.get(me), await tables_in_view(recent, me)
    search, entered = await store.searches.find(me), await store.tournaments.entered_by(me)
    invites = [*await store.invites.open_to(me, clock.now()), *await store.invites.open_of(me, clock.now())]
    others = {invite.challenged if invite.host == me else invite.host for invite in invites}
    return FrameRecipe(
        partial(
            home_frame,
            window.person,
            await search_view(store, search, clock.now()) if search else None,
            pairing_views(entered, me, clock.running(), window.words),
            tables,
            invites,
            await store.games.of_person(me, 0, FINISHED),
            await store.exercises.count_due(me, None, clock.now()),
            await store.contacts.linked(me, 0, CONTACTS),
            {one: (await store.people.get(one)).name for one in others if one},
            tournaments=entered,
        )
    )


async def _table(window: Window, table_id: int) -> FrameRecipe:
    """A player's next board needs no look at the store, which would wait for the next commit."""
    table, recap = window.moved if isinstance(window.moved, Table) else None, None
    if not (table and table.is_in_game and window.person.id in table.people):
        async with window.core.database.reading() as store:
            me = window.person = await store.people.get(window.person.id)
            table = await table_in_sight(store, me.id, table_id)
            recap = None if table.is_in_game or table.recording else await recap_of(store, table, me.id)
    viewer = window.person
    view = table_view(table, viewer, window.core.clock.running())
    frame = partial(table_frame, view, window.shown, dice.cup(table, viewer))
    if table.takes_rolls:
        frame = partial(with_entry, frame, view)
    if recap:
        is_reviewed = bool(recap.game and recap.game.review)
        return FrameRecipe(partial(result_frame, frame, table, view, recap), view, is_quick=not is_reviewed)
    return FrameRecipe(frame, view, is_quick=not view.turn or view.turn.choices <= MANY_PLAYS)


async def _review(window: Window, game_id: int) -> FrameRecipe:
    games = (await _settled(window)).games
    for game in await games.with_reviews(game_id, whole_match=False):
        if game.sides_of(window.person.id):
            return FrameRecipe(
                partial(review_frame, ReviewView(game, window.person), await games.of_match(game.match_id))
            )
    raise Refusal(Cause.GONE)


async def _exercise(window: Window, exercise_id: int) -> FrameRecipe:
    store = await _settled(window)
    found = await store.exercises.find(exercise_id)
    if found is None or found.person != window.person.id or not found.version:
        raise Refusal(Cause.GONE)
    view, practice = (
        exercise_view(found, window.person),
        await practice_view(store, found, window.core.clock.now()),
    )
    return FrameRecipe(partial(exercise_frame, view, practice, await puzzle_view(store, found.id)), view)


async def _analysis(window: Window, analysis_id: int) -> FrameRecipe:
    found = await (await _settled(window)).analyses.find(analysis_id)
    if found is None or found.person != window.person.id:
        raise Refusal(Cause.ANALYSIS_GONE)
    return FrameRecipe(partial(analysis_frame, view := analysis_view(found, window.person)), view)


async def _editor(window: Window, analysis_id: int) -> FrameRecipe:
    """With the position of that analysis, if one is named."""
    asked = (await _analysis(window, analysis_id)).board if analysis_id else None
    match = asked.match if asked else opening_question(window.person.setup.variant)
    return FrameRecipe(partial(editor_frame, window.person, analysis_id, match))


async def _tournament(window: Window, tournament_id: int) -> FrameRecipe:
    """A room full of phones shares the one copy that came with the change."""
    found, store, clock = window.moved, await _settled(window), window.core.clock
    if not isinstance(found, Tournament):
        found = await store.tournaments.find(tournament_id)
    if found is None or found.stage is Stage.DRAFT:
        raise Refusal(Cause.GONE)
    club, me = found.venue.club, window.person
    role = await window.owner.role_lately((await store.chats.current(club)).id, me.id)
    await check_member(store, me.id, club, role)
    return FrameRecipe(
        partial(tournament_frame, found, me, role is Role.ADMIN, clock.running(), clock.downtime)
    )


_RECIPES: dict[str, Callable[[Window, int], Awaitable[FrameRecipe]]] = {
    "home": _home,
    "table": _table,
    "review": _review,
    "exercise": _exercise,
    "analysis": _analysis,
    "editor": _editor,
    "tournament": _tournament,
}
