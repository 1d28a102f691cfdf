"""A club's own page, and the lists of what it remembers."""

from dataclasses import replace
from functools import partial

from bot.dialogs.clubs.guests import ListGuests
from bot.dialogs.clubs.planning import NewTournament
from bot.dialogs.clubs.rights import AboutClub, AboutSeason, ClubReport
from bot.dialogs.clubs.seasons import ExportSeason, season_dates, season_table
from bot.dialogs.clubs.tournaments import PLACES, ShowTournament
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Command, Gathered, Reply
from bot.dialogs.dialog import Choice, Dialog, Rows, page_turns, paged
from bot.dialogs.figures import Leaderboard
from bot.domain.clubs.club import ClubResult, Rated, Rival, Role
from bot.domain.clubs.season import Season, Tally
from bot.domain.clubs.tournament import Tournament
from bot.domain.online import Rating
from bot.store.database import Store
from bot.views.clubs.names import date_of, distinct_names, tournament_title
from bot.views.names import dotted
from bot.words import Words
from bot.words.text import lines, paragraphs
from engine.rules.position import Variant

CLUBS, PAGE, LINES = 20, 8, 20


class ListClubs(Command, code="clubs"):
    async def run(self, me: Actor) -> Reply:
        store, words = me.tx.store, me.words
        clubs = await store.members.clubs_of(me.id, CLUBS)
        rows = [[ShowClub(club).choice(await _name_of(store, club, words))] for club in clubs]
        return Reply(
            Dialog(
                [words("clubs-which" if rows else "clubs-none")], rows, words("key-clubs"), keeps_rows=True
            )
        )


class ShowClub(AboutClub, code="club"):
    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        store, words, club = me.tx.store, me.words, self.club
        seasons = await store.seasons.of(club, 0, 1)
        played = await store.seasons.games_played(seasons[0]) if seasons else []
        for_admins = [
            NewTournament(club).choice(words("key-new-tournament"), "primary"),
            ListGuests(club).choice(words("key-guests")),
        ]
        rows = [
            *([to_tournament(one, words)] for one in await store.tournaments.under_way(club)),
            [
                ListTournaments(club).choice(words("key-past-tournaments")),
                ListSeasons(club).choice(words("key-seasons")),
            ],
            [
                ShowClubRating(club, next(iter(played), me.person.setup.variant)).choice(
                    words("key-club-rating")
                )
            ],
            [
                ListOwnResults(club).choice(words("key-own-results")),
                ListRivals(club).choice(words("key-rivals")),
            ],
            for_admins * (me.role is Role.ADMIN),
        ]
        return Reply(
            Dialog([words("heading", text=await _name_of(store, club, words))], rows, keeps_rows=True),
            closes=True,
        )


class ClubList(AboutClub, ClubReport):
    page: Count = 0

    def dialog(self, title: str, said: str, rows: Rows, has_next: bool, words: Words) -> Dialog:
        turning = page_turns(self.page, has_next, partial(type(self), self.club), words)
        back = ShowClub(self.club).choice(words("key-manage-back"))
        return Dialog([words("heading", text=title), said], [*rows, turning, [back]])


class ListTournaments(ClubList, code="past-tournaments"):
    async def gather(self, given: Archive) -> Gathered:
        found, words = (
            await given.store.tournaments.finished(self.club, self.page * PAGE, PAGE + 1),
            given.words,
        )
        rows = [[to_tournament(one, words)] for one in found[:PAGE]]
        said = "" if found else words("club-nothing-yet")
        return partial(self.dialog, words("key-past-tournaments"), said, rows, len(found) > PAGE, words)


class ListSeasons(ClubList, code="seasons"):
    async def gather(self, given: Archive) -> Gathered:
        found, words = await given.store.seasons.of(self.club, self.page * PAGE, PAGE + 1), given.words
        rows = [
            [ShowSeason(one.id).choice(words("season", number=one.number), detail=season_dates(one, words))]
            for one in found[:PAGE]
        ]
        said = "" if found else words("club-nothing-yet")
        return partial(self.dialog, words("key-seasons"), said, rows, len(found) > PAGE, words)


class ShowSeason(AboutSeason, ClubReport, code="club-season"):
    page: Count = 0
    variant: Variant | None = None
    """Else the one that was played most."""

    has_picture = True

    async def gather(self, given: Archive) -> Gathered:
        seasons = given.store.seasons
        season = await seasons.find(self.season)
        assert season, "Seasons are kept, and this one was found when the command ran."
        variant = self.variant or next(iter(await seasons.games_played(season)), given.reader.setup.variant)
        return partial(self._table, season, variant, await seasons.tallies(season, variant), given.words)

    def _table(self, season: Season, variant: Variant, tallies: list[Tally], words: Words) -> Dialog:
        turn_to, export = partial(ShowSeason, season.id), ExportSeason(season.id, variant)
        table = season_table(season, variant, tallies, self.page, turn_to, export, words)
        back = ListSeasons(season.club).choice(words("key-manage-back"))
        return replace(table, rows=[*table.rows, [back]])


class ShowClubRating(AboutClub, ClubReport, code="club-rating"):
    variant: Variant
    page: Count = 0

    has_picture = True

    async def gather(self, given: Archive) -> Gathered:
        rated = await given.store.club_results.rated(self.club, self.variant)
        return partial(self._listed, rated, given.words)

    def _listed(self, rated: list[Rated], words: Words) -> Dialog:
        names = distinct_names([(one.who, one.name) for one in rated], words)
        rows = [
            (place, name, (words.decimal(one.rating.points, 0), str(one.rating.experience)))
            for place, (one, name) in enumerate(zip(rated, names, strict=True), 1)
        ]
        turn_to = partial(ShowClubRating, self.club, self.variant)
        shown, turning = paged(rows, self.page, PLACES, turn_to, words)
        title, headings = words("key-club-rating"), (words("top-rating"), words("top-experience"))
        figure = Leaderboard(title, words("variant", variant=self.variant), headings, shown)
        other = ShowClubRating(self.club, game := self.variant.other).choice(words("variant", variant=game))
        back = ShowClub(self.club).choice(words("key-manage-back"))
        return Dialog([words("club-rating-explained")], [turning, [other], [back]], title, figure=figure)


class ListOwnResults(ClubList, code="own-results"):
    async def gather(self, given: Archive) -> Gathered:
        results, me, words = given.store.club_results, given.reader.id, given.words
        found = await results.of(self.club, me, self.page * LINES, LINES + 1)
        ratings = [_rating_line(game, await results.rating(self.club, me, game), words) for game in Variant]
        names = _names_of(await results.rivals(self.club, me), words)
        listed = (_result_line(one, names.get(one.opponent, ""), words) for one in found[:LINES])
        said = paragraphs(lines(*ratings), lines(*listed)) or words("club-nothing-yet")
        return partial(self.dialog, words("key-own-results"), said, [], len(found) > LINES, words)


class ListRivals(ClubList, code="rivals"):
    async def gather(self, given: Archive) -> Gathered:
        found, words = await given.store.club_results.rivals(self.club, given.reader.id), given.words
        names, rest = _names_of(found, words), found[self.page * LINES :]
        listed = (words("rival", name=names[one.who], score=f"{one.won}:{one.lost}") for one in rest[:LINES])
        said = paragraphs(words("rivals-explained"), lines(*listed)) if found else words("club-nothing-yet")
        return partial(self.dialog, words("key-rivals"), said, [], len(rest) > LINES, words)


def to_club(club: int, words: Words) -> Choice:
    return ShowClub(club).choice(words("key-club"))


def to_tournament(tournament: Tournament, words: Words) -> Choice:
    is_past = tournament.is_over and tournament.began
    detail = date_of(tournament.began or 0) if is_past else words("stage", stage=tournament.stage)
    return ShowTournament(tournament.id).choice(tournament_title(tournament, words), detail=detail)


async def _name_of(store: Store, club: int, words: Words) -> str:
    return (await store.chats.current(club)).title or words("club-unnamed")


def _names_of(rivals: list[Rival], words: Words) -> dict[int | None, str]:
    names = distinct_names([(one.who, one.name) for one in rivals], words)
    return {one.who: name for one, name in zip(rivals, names, strict=True)}


def _rating_line(variant: Variant, rating: Rating, words: Words) -> str:
    game = words("variant", variant=variant)
    return (
        words("own-club-rating", game=game, rating=words.decimal(rating.points, 0))
        if rating.experience
        else ""
    )


def _result_line(result: ClubResult, opponent: str, words: Words) -> str:
    outcome = words("round-outcome", outcome="won" if result.has_won else "lost")
    score = "" if result.points is None else f"{result.points}:{result.conceded}"
    return dotted(
        date_of(result.at),
        words("heading", text=opponent),
        lines(outcome, score, between=" "),
        words("variant-short", variant=result.variant),
        words.decimal(result.change, 1, signed=True),
    )
