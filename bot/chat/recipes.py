"""The composer of each page."""

from functools import partial

from bot.actions.core import Core
from bot.chat.clubs import recipes
from bot.chat.coach import exercise
from bot.chat.coach import pages as coach
from bot.chat.coach.buttons import FilePage, ListTopics, ShowCoach, ShowUpload
from bot.chat.kit import buttons, pages
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.chat.kit.sources import Composer, Recipe, Sources
from bot.chat.lobby import games, statistics
from bot.chat.online import top
from bot.chat.online.buttons import ShowTop
from bot.chat.play import board, dice, reminders
from bot.chat.position import analysis
from bot.chat.position.buttons import NameConditions, ShowAnalysis
from bot.chat.puzzle import screens
from bot.chat.review import export, move, summary
from bot.domain.person import Person
from bot.store.chat.outgoing import Outgoing
from bot.store.database import Store
from bot.views.board import exercise_view, practice_view
from bot.views.clubs import pairing_views
from bot.views.position import analysis_view
from bot.views.puzzle import puzzle_view
from bot.views.review import Summary
from bot.words import Words


async def _board(given: Sources, page: pages.BoardPage) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    if table.game != page.game:
        game = await given.store.games.numbered(table.id, page.game)
        return partial(board.final_board, game, given.reader) if game else None
    draft = Draft.read(await given.store.drafts.find(table.id, table.version))
    return lambda: given.with_app(board.table_board(given.view(table), draft, page), "table", table.id)


async def _spectators(given: Sources, page: pages.SpectatorsPage) -> Recipe:
    table = await given.store.tables.find(page.table)
    return (lambda: board.spectators_board(given.view(table), given.site.link)) if table else None


async def _reach(given: Sources, page: pages.ReachPage) -> Recipe:
    """Once the opponent is back, the news is taken back if it has been told, and otherwise dropped."""
    table, outgoing = await given.table(page.table), given.outgoing
    if not table or not table.is_running or not (opponent := table.opponent_of(given.reader.id)):
        return None
    is_away = (await given.store.chats.get(opponent)).is_closed
    was_told = outgoing.replaces and not outgoing.supersedes
    return partial(reminders.reach, given.view(table), is_away) if is_away or was_told else None


async def _exercise(given: Sources, page: pages.ExercisePage) -> Recipe:
    found = await given.store.exercises.find(page.exercise)
    if found is None or found.version != page.version or (found.answer and not found.verdict):
        return None
    daily = await puzzle_view(given.store, found.id)
    if found.is_open:
        draft = Draft.read(await given.store.drafts.find(found.id, found.version))

        def question() -> Screen:
            shown = exercise_view(found, given.reader)
            asked = (
                screens.question(shown, daily, draft, page.menu)
                if daily
                else exercise.question(shown, draft, page.menu)
            )
            return given.with_app(asked, "exercise", found.id)

        return question
    if daily:
        return lambda: screens.verdict(exercise_view(found, given.reader), daily)
    practice = await practice_view(given.store, found, given.now)
    return lambda: exercise.verdict(exercise_view(found, given.reader), practice)


async def _analysis(given: Sources, page: ShowAnalysis | NameConditions) -> Recipe:
    if (found := await given.store.analyses.find(page.analysis)) is None:
        return None
    if isinstance(page, NameConditions):
        return lambda: analysis.conditions(analysis_view(found, given.reader), page.conditions)
    draft = Draft.read(await given.store.drafts.find(found.id, found.version))
    return lambda: given.with_app(
        analysis.analysis(analysis_view(found, given.reader), page.panel, draft), "analysis", found.id
    )


async def _rolls(given: Sources, page: buttons.CheckRolls) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    earlier = [
        game.transcript for game in await given.store.games.of_match(table.id) if game.number < table.game
    ]
    return partial(dice.check, table, earlier, page.first_roll, given.reader)


async def _games(given: Sources, page: buttons.ListGames) -> Recipe:
    if page.finished_only:
        return await coach.library_page(given, page)
    store, me, skip = given.store, given.reader.id, page.page * games.PAGE
    tables = await store.tables.running(me)
    entered = await store.tournaments.entered_by(me)
    pairings = pairing_views(entered, me, given.running_time, Words(given.reader.language))
    waiting: list[games.Entry] = [*pairings, *await store.invites.open_of(me, given.now)]
    finished = await store.games.of_person(me, max(skip - len(tables) - len(waiting), 0), games.PAGE + 1)

    def recipe() -> Screen:
        unfinished = [*map(given.view, tables), *waiting]
        return games.games_page([*unfinished[skip:], *finished], page, given.reader)

    return recipe


async def _statistics(given: Sources, page: pages.StatisticsPage) -> Recipe:
    found = await given.store.results.statistics(given.reader.id)
    return partial(statistics.progress if page.chart else statistics.results, found, given.reader)


async def _top(given: Sources, page: ShowTop) -> Recipe:
    ratings, variant = given.store.ratings, page.variant
    best, own = await ratings.best(variant, top.PLACES), await ratings.get(given.reader.id, variant)
    return partial(top.top, variant, best, given.reader, own, await ratings.place_of(own, variant))


async def _summary(given: Sources, page: buttons.ShowReview) -> Recipe:
    if not (studies := await given.reviewed(page.game, page.whole_match)):
        return None
    table = await given.table_ending_with(studies[-1].game)
    return lambda: given.with_app(
        summary.summary(Summary(studies), given.view(table) if table else None), "review", studies[-1].game.id
    )


async def _progress(given: Sources, page: pages.ProgressPage) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    table = await given.table_ending_with(game)
    return lambda: summary.in_progress(
        game, given.reader, page.percent / 100, given.view(table) if table else None
    )


async def _match_games(given: Sources, page: buttons.ListMatchGames) -> Recipe:
    studies = await given.reviewed(page.game, whole_match=True)
    return partial(summary.game_list, Summary(studies), page) if studies else None


async def _moves(given: Sources, page: buttons.ListMoves) -> Recipe:
    return next((partial(summary.move_list, study, page) for study in await given.reviewed(page.game)), None)


async def _move(given: Sources, page: buttons.ShowMove) -> Recipe:
    return next((partial(move.move, study, page.decision) for study in await given.reviewed(page.game)), None)


async def _export(given: Sources, page: buttons.Export) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    found = await given.store.games.of_match(game.match_id) if page.whole_match else [game]
    upload = await given.store.uploads.find(game.match_id)
    return partial(export.export, found, upload, page.whole_match, given.reader)


QUICK: dict[type[pages.Page], Composer] = {
    pages.BoardPage: _board,
    pages.SpectatorsPage: _spectators,
    pages.ReachPage: _reach,
    pages.ExercisePage: _exercise,
    ShowAnalysis: _analysis,
    NameConditions: _analysis,
    **recipes.QUICK,
}
SLOW: dict[type[pages.Page], Composer] = {
    buttons.CheckRolls: _rolls,
    buttons.ListGames: _games,
    pages.StatisticsPage: _statistics,
    ShowTop: _top,
    buttons.ShowReview: _summary,
    pages.ProgressPage: _progress,
    buttons.ListMatchGames: _match_games,
    buttons.ListMoves: _moves,
    buttons.ShowMove: _move,
    buttons.Export: _export,
    FilePage: coach.file_page,
    ShowUpload: coach.upload_page,
    ShowCoach: coach.coach_page,
    ListTopics: coach.topics_page,
    **recipes.SLOW,
}
"""These grow with a match or a history. They read the archive, and have a thread apart from the boards'."""


async def recipe_for(core: Core, site: Site, outgoing: Outgoing, page: pages.Page) -> Recipe:
    async def compose(composer: Composer, store: Store) -> Recipe:
        chat = outgoing.destination.chat
        reader = await store.people.find(chat)
        if chat < 0:
            reader = Person(0, device_language=(await store.chats.get(chat)).language)
        if reader is None:
            return None
        return await composer(
            Sources(store, site, outgoing, reader, core.clock.now(), core.clock.running()), page
        )

    if type(page) in SLOW:
        return await compose(SLOW[type(page)], core.database.archive())
    async with core.database.reading() as store:
        return await compose(QUICK[type(page)], store)
