"""Composing the pages of a club."""

from collections.abc import Callable
from functools import partial

from bot.actions.clubs.watching import watched_table
from bot.chat.clubs import buttons, pages
from bot.chat.clubs.screens import pairings, planning, quizzes, seasons, tournaments, watching
from bot.chat.kit.paging import paged
from bot.chat.kit.screen import Screen
from bot.chat.kit.sources import Recipe, Sources
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.puzzle import day_of
from bot.views.play.table import table_view
from bot.words import Words, language_for

LATEST_RESULTS = 30


async def sign_up(given: Sources, page: pages.SignUpPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    unreachable = await given.store.tournaments.unreachable(page.tournament)
    return partial(planning.sheet, tournament, unreachable, given.words)


async def draw(given: Sources, page: pages.DrawPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    return partial(tournaments.draw, tournament, _downtime(given), given.site.link, given.words)


async def status(given: Sources, page: pages.StatusPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    shown_in = await _message_of(given, tournament)
    return partial(tournaments.status, tournament, shown_in, _downtime(given), given.site.link, given.words)


async def finale(given: Sources, page: pages.FinalePage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    played = await given.store.performances.at(
        pairing.table for pairing in tournament.pairings if pairing.table
    )
    return partial(tournaments.finale, tournament, played, await _message_of(given, tournament), given.words)


async def pairing(given: Sources, page: pages.PairingPage) -> Recipe:
    if (tournament := await given.store.tournaments.find(page.tournament)) is None:
        return None
    return partial(pairings.pairing, tournament, page, given.reader, given.running_time, _downtime(given))


async def standings(given: Sources, page: buttons.ShowStandings | buttons.ExportStandings) -> Recipe:
    """A spreadsheet is for whoever asked, and must have the separators of their language."""
    if (season := await given.store.seasons.find(page.season)) is None:
        return None
    tallies = await given.store.seasons.tallies(season, page.variant)
    if isinstance(page, buttons.ExportStandings):
        return partial(seasons.spreadsheet, season, tallies, page.variant, Words(language_for(page.language)))
    return partial(seasons.standings, season, tallies, page, given.words)


async def live(given: Sources, page: buttons.ListLive) -> Recipe:
    live, words = await given.store.watchers.live_tables(await _club(given)), given.words
    shown, turning = paged(live, page.page, watching.PAGE, partial(buttons.ListLive, words.language), words)
    tables = await _tables(given, list(shown))
    return _viewing(given, tables, watching.live_games, len(live), turning, words)


async def results(given: Sources, page: pages.ResultsPage) -> Recipe:
    ended = await given.store.watchers.ended_tables(
        await _club(given), given.outgoing.destination.topic, page.since, LATEST_RESULTS
    )
    tables = await _tables(given, ended)
    return _viewing(given, tables, watching.latest_results, given.words) if tables else None


async def watched(given: Sources, page: pages.WatchPage) -> Recipe:
    table = await watched_table(given.store, given.reader.id)
    if table is None or table.id != page.table:
        return None
    return given.with_app(
        partial(watching.watched_board, given.view(table), given.site.link), "table", table.id
    )


async def watched_result(given: Sources, page: pages.WatchedResultPage) -> Recipe:
    if (table := await given.store.tables.find(page.table)) is None:
        return None
    prs = {table.side_of(one.person): one.pr for one in await given.store.performances.at([table.id]) or ()}
    return _viewing(given, [table], watching.watched_result, prs)


async def quiz(given: Sources, page: pages.QuizBoardPage | pages.QuizPollPage) -> Recipe:
    """One that has waited for days, in a group that the bot could not write to, is dropped."""
    puzzle = await given.store.puzzles.find(page.day, page.variant)
    if puzzle is None or puzzle.day < day_of(given.now) - 1:
        return None
    if isinstance(page, pages.QuizPollPage):
        return partial(quizzes.poll, puzzle, given.reader)
    takes_photos = (await given.store.chats.get(given.outgoing.destination.chat)).takes_photos(given.now)
    return partial(quizzes.board if takes_photos else quizzes.board_in_words, puzzle, given.reader)


def _viewing(given: Sources, tables: list[Table], screen: Callable[..., Screen], *rest: object) -> Recipe:
    """A view replays its game, which is work for a worker."""
    return partial(_viewed, given.reader, tables, screen, *rest)


def _viewed(reader: Person, tables: list[Table], screen: Callable[..., Screen], *rest: object) -> Screen:
    return screen([table_view(table, reader, 0) for table in tables], *rest)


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
