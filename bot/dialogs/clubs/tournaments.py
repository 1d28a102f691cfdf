"""Looking at a tournament, present or past."""

from functools import partial
from itertools import groupby

from bot.actions.clubs.progress import tournament_at
from bot.dialogs.clubs.managing import Manage
from bot.dialogs.clubs.pairings import to_join
from bot.dialogs.clubs.rights import AboutTournament, ClubReport
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Gathered, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Rows, paged
from bot.dialogs.figures import Leaderboard
from bot.domain.clubs.club import Role, SpreadsheetAsked
from bot.domain.clubs.tournament import UNDER_WAY, Stage, Tournament
from bot.views.clubs.names import (
    plan_heading,
    player_names,
    round_name,
    state_line,
    title_line,
    tournament_title,
)
from bot.views.clubs.pairings import mark, pair_line, pairing_state
from bot.views.clubs.standings import placings, table_headings, tie_breaks
from bot.views.names import dotted, title_of
from bot.words import Words
from bot.words.text import lines, paragraphs

PLACES = 20
"""On a page of a table."""
PAIRINGS = 32


class ShowTournament(AboutTournament, code="tournament"):
    """The app has a live view of it, and the chat a page for each part of that."""

    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        found, words = (
            await tournament_at(me.tx, self.tournament, *UNDER_WAY, Stage.FINISHED, Stage.CANCELLED),
            me.words,
        )
        if me.is_in_app:
            return Reply(Place("tournament", found.id))
        pages = [
            ShowTable(found.id).choice(words("key-table")),
            ShowPairings(found.id).choice(words("key-pairings")),
        ]
        rows: Rows = [
            pages * bool(found.pairings),
            [to_join(found, words) if found.player_of(me.id) is None else None, to_export(found, words)],
            [to_manage(found, words) if me.role is Role.ADMIN else None],
        ]
        state = state_line(found, me.tx.now - me.tx.running_time, words)
        return Reply(Dialog([paragraphs(plan_heading(found, words), state)], rows))


class ShowTable(AboutTournament, ClubReport, code="tournament-table"):
    page: Count = 0

    has_picture = True

    async def gather(self, given: Archive) -> Gathered:
        return partial(self._table, await given.store.tournaments.find(self.tournament), given.words)

    def _table(self, tournament: Tournament | None, words: Words) -> Dialog | None:
        if tournament is None:
            return None
        names = player_names(tournament, words)
        shown, turning = paged(
            placings(tournament), self.page, PLACES, partial(ShowTable, tournament.id), words
        )
        figure = Leaderboard(
            tournament_title(tournament, words),
            title_of(tournament.plan.setup.terms, words),
            table_headings(tournament, words),
            [(one.place, names[one.player], one.cells) for one in shown],
        )
        return Dialog(
            [title_line(tournament, words), tie_breaks(tournament, words)], [turning], figure=figure
        )


class ShowPairings(AboutTournament, ClubReport, code="tournament-pairings"):
    """The latest round first."""

    page: Count = 0

    async def gather(self, given: Archive) -> Gathered:
        return partial(self._listed, await given.store.tournaments.find(self.tournament), given.words)

    def _listed(self, tournament: Tournament | None, words: Words) -> Dialog | None:
        if tournament is None:
            return None
        names, said = player_names(tournament, words), [title_line(tournament, words)]
        listed = sorted(tournament.pairings, key=lambda one: -one.round)
        shown, turning = paged(listed, self.page, PAIRINGS, partial(ShowPairings, tournament.id), words)
        for number, pairings in groupby(shown, key=lambda one: one.round):
            rows = (
                dotted(
                    pair_line(one, names),
                    ":".join(filter(None, (mark(one, 0), mark(one, 1)))),
                    pairing_state(tournament, one, words),
                )
                for one in pairings
            )
            said.append(lines(words("heading", text=round_name(tournament, number, words)), *rows))
        table = ShowTable(tournament.id).choice(words("key-table"))
        return Dialog([paragraphs(*said)], [turning, [table, to_export(tournament, words)]])


class ExportTournament(AboutTournament, code="tournament-csv"):
    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        me.tx.emit(SpreadsheetAsked(me.id, tournament=self.tournament))
        return Reply(note=me.words("spreadsheet-sent"))


def to_export(tournament: Tournament, words: Words) -> Choice | None:
    return ExportTournament(tournament.id).choice(words("key-csv")) if tournament.pairings else None


def to_manage(tournament: Tournament, words: Words) -> Choice | None:
    return (
        None if tournament.stage is Stage.CANCELLED else Manage(tournament.id).choice(words("key-controls"))
    )
