"""A season's standings, as a picture and as a spreadsheet."""

import csv
import io
import re
from dataclasses import replace

from bot.chat.clubs.buttons import AskNewSeason, ExportStandings, NewSeason, ShowStandings
from bot.chat.kit.legends import legend_of, numbered
from bot.chat.kit.paging import paged
from bot.chat.kit.screen import File, Screen, keyboard
from bot.domain.clubs.season import Season, Tally, placed
from bot.views.clubs import date_of, distinct_names
from bot.views.names import dotted
from bot.words import Words
from bot.words.text import lines
from bot.words.typed import NAME_WORDS
from engine.rules.position import Variant
from render.standings import PODIUM, Row, Standings

PLACES = 20
"""In one picture."""
BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not read UTF-8."""


def standings(season: Season, tallies: list[Tally], page: ShowStandings, words: Words) -> Screen:
    places = _named(tallies, words)
    labelled = list(zip(places, numbered([one.name for _, one in places]), strict=True))
    shown, turning = paged(labelled, page.page, PLACES, lambda n: replace(page, page=n), words)
    rows = tuple(
        Row(place, label, (str(one.won), str(one.lost), words.decimal(one.rating, 0)))
        for (place, one), label in shown
    )
    legend = legend_of((row.name for row in rows), (one.name for (_, one), _ in shown))
    title, game = words("season", number=season.number), words("variant", variant=page.variant)
    dates: str = words("season-since", date=date_of(season.began))
    if season.ended:
        dates = f"{date_of(season.began)} – {date_of(season.ended)}"
    headings = words("season-won"), words("season-lost"), words("season-rating")
    text = lines(
        words("heading", text=dotted(title, game, words("season-final") if season.ended else "")),
        *(
            words("season-leader", place=place, name=one.name, won=str(one.won), lost=str(one.lost))
            for place, one in places[:PODIUM]
        ),
        None if places else words("season-empty"),
    )
    other = next(other for other in Variant if other is not page.variant)
    keys = keyboard(
        turning,
        [
            replace(page, variant=other, page=0).key(words("variant", variant=other)),
            ExportStandings(season.id, page.variant, words.language).key(words("key-csv"))
            if places
            else None,
        ],
        [None if season.ended else AskNewSeason().key(words("key-new-season"))],
    )
    return Screen(text, keys, Standings(title, dotted(game, dates), headings, rows, legend=legend))


def spreadsheet(season: Season, tallies: list[Tally], variant: Variant, words: Words) -> Screen:
    """Where the decimal point is a comma, spreadsheets expect semicolons between the cells."""
    table = io.StringIO()
    delimiter = ";" if "," in words.decimal(0, 1) else ","
    writer = csv.writer(table, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(words("season-columns").split(", "))
    writer.writerows(
        (place, _as_text(one.name), one.won + one.lost, one.won, one.lost, round(one.rating))
        for place, one in _named(tallies, words)
    )
    title = dotted(words("season", number=season.number), words("variant", variant=variant))
    file = File(f"season-{season.number}-{variant}.csv", BYTE_ORDER_MARK + table.getvalue())
    return Screen(words("heading", text=title), file=file, silent=True)


def new_season_question(season: Season, words: Words) -> Screen:
    keys = [
        NewSeason(season.id, True).key(words("key-start-season", number=season.number + 1), "danger"),
        NewSeason(season.id, False).key(words("key-cancel")),
    ]
    return Screen(words("new-season-question", number=season.number), keyboard(keys))


def _named(tallies: list[Tally], words: Words) -> list[tuple[int, Tally]]:
    names = distinct_names([(one.person, one.name) for one in tallies], words)
    return placed([replace(one, name=name) for one, name in zip(tallies, names, strict=True)])


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, a number, a date or a truth value."""
    could_be_read = (
        not name[0].isalpha() or re.search(r"\d(?!\)$)", name) or NAME_WORDS.means("truth", name.casefold())
    )
    return f"'{name}" if could_be_read else name
