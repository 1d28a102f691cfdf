"""Composing the pages of a club."""

from functools import partial

from bot.actions.clubs.watching import watched_table
from bot.chat.clubs import buttons, pages
from bot.chat.clubs.screens import pairings, planning, quizzes, seasons, tournaments, watching
from bot.chat.kit.pages import Page
from bot.chat.kit.paging import paged
from bot.chat.kit.sources import Composer, Recipe, Sources
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.play.table import Table
from bot.domain.puzzle import day_of
from bot.words import Words, language_for

LATEST_RESULTS = 30


async def _sign_up(given: Sources, page: pages.SignUpPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    unreachable = await given.store.tournaments.unreachable(page.tournament)
    return partial(planning.sheet, tournament, unreachable, _words(given))


async def _draw(given: Sources, page: pages.DrawPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    return partial(tournaments.draw, tournament, _downtime(given), given.site.link, _words(given))


async def _status(given: Sources, page: pages.StatusPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    shown_in = await _message_of(given, tournament)
    return partial(tournaments.status, tournament, shown_in, _downtime(given), given.site.link, _words(given))


async def _finale(given: Sources, page: pages.FinalePage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    played = await given.store.performances.at(
        pairing.table for pairing in tournament.pairings if pairing.table
    )
    return partial(
        tournaments.finale, tournament, played, await _message_of(given, tournament), _words(given)
    )


async def _pairing(given: Sources, page: pages.PairingPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    return partial(pairings.pairing, tournament, page, given.reader, given.running_time, _downtime(given))


async def _standings(given: Sources, page: buttons.ShowStandings | buttons.ExportStandings) -> Recipe:
    """A spreadsheet is for whoever asked, and must have the separators of their language."""
    if (season := await given.store.seasons.find(page.season)) is None:
        return None
    tallies = await given.store.seasons.tallies(season, page.variant)
    if isinstance(page, buttons.ExportStandings):
        return partial(seasons.spreadsheet, season, tallies, page.variant, Words(language_for(page.language)))
    return partial(seasons.standings, season, tallies, page, _words(given))


async def _live(given: Sources, page: buttons.ListLive) -> Recipe:
    live, words = await given.store.watchers.live_tables(await _club(given)), _words(given)
    shown, turning = paged(live, page.page, watching.PAGE, partial(buttons.ListLive, words.language), words)
    tables = await _tables(given, list(shown))
    return lambda: watching.live_games([*map(given.view, tables)], len(live), turning, words)


async def _results(given: Sources, page: pages.ResultsPage) -> Recipe:
    ended = await given.store.watchers.ended_tables(
        await _club(given), given.outgoing.destination.topic, page.since, LATEST_RESULTS
    )
    tables = await _tables(given, ended)
    return (lambda: watching.latest_results([*map(given.view, tables)], _words(given))) if tables else None


async def _watched(given: Sources, page: pages.WatchPage) -> Recipe:
    table = await watched_table(given.store, given.reader.id)
    if table is None or table.id != page.table:
        return None
    return lambda: given.with_app(
        watching.watched_board(given.view(table), given.site.link), "table", table.id
    )


async def _watched_result(given: Sources, page: pages.WatchedResultPage) -> Recipe:
    if (table := await given.store.tables.find(page.table)) is None:
        return None
    prs = {table.side_of(one.person): one.pr for one in await given.store.performances.at([table.id]) or ()}
    return lambda: watching.watched_result(given.view(table), prs)


async def _quiz(given: Sources, page: pages.QuizBoardPage | pages.QuizPollPage) -> Recipe:
    """One that has waited for days, in a group that the bot could not write to, is dropped."""
    puzzle = await given.store.puzzles.find(page.day, page.variant)
    if puzzle is None or puzzle.day < day_of(given.now) - 1:
        return None
    if isinstance(page, pages.QuizPollPage):
        return partial(quizzes.poll, puzzle, given.reader)
    takes_photos = (await given.store.chats.get(given.outgoing.destination.chat)).takes_photos(given.now)
    return partial(quizzes.board if takes_photos else quizzes.board_in_words, puzzle, given.reader)


def _words(given: Sources) -> Words:
    return Words(given.reader.language)


def _downtime(given: Sources) -> float:
    return given.now - given.running_time


async def _club(given: Sources) -> int:
    return await given.store.clubs.id_of(given.outgoing.destination.chat)


async def _tables(given: Sources, ids: list[int]) -> list[Table]:
    return [table for table_id in ids if (table := await given.store.tables.find(table_id))]


async def _message_of(given: Sources, tournament: Tournament) -> int | None:
    """That which shows the tournament, if the message goes to the same topic."""
    to = given.outgoing.destination
    page = (pages.SignUpPage if tournament.stage is Stage.SIGN_UP else pages.DrawPage)(tournament.id)
    shown = dict(await given.store.messages.places_of(page.data)).get(to.chat)
    return shown if to.topic == tournament.venue.topic else None


QUICK: dict[type[Page], Composer] = {
    pages.SignUpPage: _sign_up,
    pages.DrawPage: _draw,
    pages.StatusPage: _status,
    pages.PairingPage: _pairing,
    pages.WatchPage: _watched,
    pages.QuizBoardPage: _quiz,
    pages.QuizPollPage: _quiz,
}
SLOW: dict[type[Page], Composer] = {
    pages.FinalePage: _finale,
    buttons.ShowStandings: _standings,
    buttons.ExportStandings: _standings,
    buttons.ListLive: _live,
    pages.ResultsPage: _results,
    pages.WatchedResultPage: _watched_result,
}
