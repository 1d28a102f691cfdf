"""The composer of each page."""

from bot.actions.core import Core
from bot.chat.clubs import buttons as club_buttons
from bot.chat.clubs import pages as club_pages
from bot.chat.clubs import recipes as clubs
from bot.chat.coach import pages as coach
from bot.chat.kit import buttons, pages
from bot.chat.kit.site import Site
from bot.chat.kit.sources import Composer, Recipe, Sources
from bot.chat.lobby import pages as lobby
from bot.chat.online import top
from bot.chat.play import pages as play
from bot.chat.position.buttons import NameConditions
from bot.chat.position.notices import analysis_page
from bot.chat.review import pages as review
from bot.domain.person import Person
from bot.store.chat.outgoing import Outgoing
from bot.store.database import Store
from bot.workers.pool import Pool


async def _games(given: Sources, page: buttons.ListGames) -> Recipe:
    return await (review.library_page if page.finished_only else lobby.games_page)(given, page)


QUICK: dict[type[pages.Page], Composer] = {
    pages.BoardPage: play.table_board,
    pages.SpectatorsPage: play.spectators,
    pages.ReachPage: play.reach,
    pages.ExercisePage: coach.exercise_page,
    buttons.ShowAnalysis: analysis_page,
    NameConditions: analysis_page,
    club_pages.SignUpPage: clubs.sign_up,
    club_pages.DrawPage: clubs.draw,
    club_pages.StatusPage: clubs.status,
    club_pages.PairingPage: clubs.pairing,
    club_pages.WatchPage: clubs.watched,
    club_pages.QuizBoardPage: clubs.quiz,
    club_pages.QuizPollPage: clubs.quiz,
}
SLOW: dict[type[pages.Page], Composer] = {
    buttons.CheckRolls: play.rolls,
    buttons.ListGames: _games,
    pages.StatisticsPage: lobby.statistics_page,
    buttons.ShowTop: top.page,
    buttons.ShowReview: review.summary_page,
    pages.ProgressPage: review.progress_page,
    buttons.ListMatchGames: review.match_games_page,
    buttons.ListMoves: review.moves_page,
    buttons.ShowMove: review.move_page,
    buttons.Export: review.export_page,
    buttons.FilePage: review.file_page,
    buttons.ShowUpload: review.upload_page,
    buttons.ShowCoach: coach.coach_page,
    buttons.ListTopics: coach.topics_page,
    club_pages.FinalePage: clubs.finale,
    club_buttons.ShowStandings: clubs.standings,
    club_buttons.ExportStandings: clubs.standings,
    club_buttons.ListLive: clubs.live,
    club_pages.ResultsPage: clubs.results,
    club_pages.WatchedResultPage: clubs.watched_result,
}
"""These grow with a match or a history. They read the archive, and a worker follows their recipe."""


async def recipe_for(core: Core, pool: Pool, site: Site, outgoing: Outgoing, page: pages.Page) -> Recipe:
    async def compose(composer: Composer, store: Store) -> Recipe:
        chat = outgoing.destination.chat
        reader = await store.people.find(chat)
        if chat < 0:
            reader = Person(0, device_language=(await store.chats.get(chat)).language)
        if reader is None:
            return None
        return await composer(
            Sources(store, pool, site, outgoing, reader, core.clock.now(), core.clock.running()), page
        )

    if type(page) in SLOW:
        return await compose(SLOW[type(page)], core.database.archive())
    async with core.database.reading() as store:
        return await compose(QUICK[type(page)], store)
