"""A club's seasons, and its own rating."""

from collections.abc import Callable
from functools import partial

from bot.dialogs.clubs.rights import AboutClub, AboutSeason, ClubReport
from bot.dialogs.clubs.tournaments import PLACES
from bot.dialogs.codes import Coded, Count
from bot.dialogs.command import Actor, Archive, Gathered, Reply
from bot.dialogs.dialog import Choice, Dialog, paged
from bot.dialogs.figures import Leaderboard
from bot.domain.clubs.club import Rated, SpreadsheetAsked
from bot.domain.clubs.season import Season, Tally
from bot.views.clubs.names import date_of, distinct_names
from bot.views.clubs.standings import season_places
from bot.views.names import dotted
from bot.words import Words
from engine.rules.position import Variant

LEADERS = 3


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
        tallies, export = await seasons.tallies(season, variant), ExportSeason(season.id, variant)
        return partial(
            season_table,
            season,
            variant,
            tallies,
            self.page,
            partial(ShowSeason, season.id),
            export,
            given.words,
        )


class ExportSeason(AboutSeason, code="club-season-csv"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        me.tx.emit(SpreadsheetAsked(me.id, season=(self.season, self.variant)))
        return Reply(note=me.words("spreadsheet-sent"))


class ShowClubRating(AboutClub, ClubReport, code="club-rating"):
    variant: Variant
    page: Count = 0

    has_picture = True

    async def gather(self, given: Archive) -> Gathered:
        return partial(
            self._listed, await given.store.club_results.rated(self.club, self.variant), given.words
        )

    def _listed(self, rated: list[Rated], words: Words) -> Dialog:
        names = distinct_names([(one.who, one.name) for one in rated], words)
        rows = [
            (place, name, (words.decimal(one.rating.points, 0), str(one.rating.experience)))
            for place, (one, name) in enumerate(zip(rated, names, strict=True), 1)
        ]
        shown, turning = paged(
            rows, self.page, PLACES, partial(ShowClubRating, self.club, self.variant), words
        )
        title, other = words("key-club-rating"), self.variant.other
        headings = words("top-rating"), words("top-experience")
        return Dialog(
            [words("club-rating-explained")],
            [turning, [ShowClubRating(self.club, other).choice(words("variant", variant=other))]],
            title,
            figure=Leaderboard(title, words("variant", variant=self.variant), headings, shown),
        )


def season_dates(season: Season, words: Words) -> str:
    if season.ended:
        return f"{date_of(season.began)} – {date_of(season.ended)}"
    return words("season-since", date=date_of(season.began))


def season_table(
    season: Season,
    variant: Variant,
    tallies: list[Tally],
    page: int,
    turn_to: Callable[[int, Variant], Coded],
    export: Coded,
    words: Words,
) -> Dialog:
    """A group's message has other buttons than a member's own, so they are given."""
    places = season_places(tallies, words)
    shown, turning = paged(places, page, PLACES, lambda number: turn_to(number, variant), words)
    title, game = words("season", number=season.number), words("variant", variant=variant)
    figure = Leaderboard(
        title,
        dotted(game, season_dates(season, words)),
        (words("season-won"), words("season-lost"), words("season-rating")),
        [
            (place, one.name, (str(one.won), str(one.lost), words.decimal(one.rating, 0)))
            for place, one in shown
        ],
    )
    said = [
        words("heading", text=dotted(title, game, words("season-final") if season.ended else "")),
        *(
            words("season-leader", place=place, name=one.name, won=str(one.won), lost=str(one.lost))
            for place, one in places[:LEADERS]
        ),
        None if places else words("season-empty"),
    ]
    other = Choice(words("variant", variant=variant.other), turn_to(0, variant.other))
    return Dialog(
        said, [turning, [other, Choice(words("key-csv"), export) if places else None]], figure=figure
    )
