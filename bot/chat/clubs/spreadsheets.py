"""The files that a member asks for, in either window."""

from functools import partial

from bot.actions.core import Transaction
from bot.chat.clubs.seasons import ExportStandings
from bot.chat.kit import on
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.posting import post
from bot.chat.kit.screen import File, Screen
from bot.dialogs.codes import Count
from bot.domain.clubs.club import SpreadsheetAsked
from bot.domain.clubs.tournament import Tournament
from bot.store.chat.outgoing import Destination
from bot.views.clubs.names import title_line
from bot.views.clubs.spreadsheets import tournament_csv
from bot.words import Words


class TournamentFile(TextPage, code="tournament-file"):
    tournament: Count


@on.event
async def _asked(tx: Transaction, event: SpreadsheetAsked) -> None:
    language = (await tx.store.people.get(event.person)).language
    page = ExportStandings(*event.season, language) if event.season else TournamentFile(event.tournament or 0)
    await post(tx, Destination(event.person, f"#{page.data}"), page)


@on.slow_page
async def _file_page(given: Sources, page: TournamentFile) -> Recipe:
    tournament = await given.store.tournaments.find(page.tournament)
    return partial(_file, tournament, given.words) if tournament else None


def _file(tournament: Tournament, words: Words) -> Screen:
    file = File(f"tournament-{tournament.number}.csv", tournament_csv(tournament, words))
    return Screen(title_line(tournament, words), file=file, silent=True)
