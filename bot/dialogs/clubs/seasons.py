"""A season's standings, as the group and a member are shown them."""

from collections.abc import Callable

from bot.dialogs.clubs.rights import AboutSeason
from bot.dialogs.clubs.tournaments import PLACES
from bot.dialogs.codes import Coded
from bot.dialogs.command import Actor, Reply
from bot.dialogs.dialog import Choice, Dialog, paged
from bot.dialogs.figures import Leaderboard
from bot.domain.clubs.club import SpreadsheetAsked
from bot.domain.clubs.season import Season, Tally
from bot.views.clubs.names import date_of
from bot.views.clubs.standings import season_places
from bot.views.names import dotted
from bot.words import Words
from engine.rules.position import Variant

LEADERS = 3


class ExportSeason(AboutSeason, code="club-season-csv"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        me.tx.emit(SpreadsheetAsked(me.id, season=(self.season, self.variant)))
        return Reply(note=me.words("spreadsheet-sent"))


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
