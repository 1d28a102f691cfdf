"""`/top` in a group: a season's standings, as a picture and as a spreadsheet."""

import csv
import io
import re
from dataclasses import replace
from functools import partial

from bot.actions.clubs.seasons import start_season
from bot.chat.clubs.admins import AdminButton, require_admin
from bot.chat.kit import on
from bot.chat.kit.buttons import Button, paged
from bot.chat.kit.legends import legend_of, numbered
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import File, Screen, keyboard
from bot.chat.lobby.choices import variant_named
from bot.dialogs.codes import Count
from bot.domain.clubs.season import Season, Tally, placed
from bot.domain.refusals import Cause, Refusal
from bot.views.clubs import date_of, distinct_names
from bot.views.names import dotted
from bot.words import Words, language_for
from bot.words.text import lines
from bot.words.typed import NAME_WORDS, OPTION_WORDS
from engine.notation.spelling import plain
from engine.rules.position import Variant
from render.standings import PODIUM, Row, Standings

PLACES = 20
"""In one picture."""
BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not read UTF-8."""


class ShowStandings(Button, Page, code="season"):
    season: Count
    variant: Variant
    language: str
    page: Count = 0


class ExportStandings(Button, TextPage, code="season-csv"):
    season: Count
    variant: Variant
    language: str


class AskNewSeason(AdminButton, code="new-season?"):
    pass


class NewSeason(AdminButton, code="new-season"):
    after: Count
    is_sure: bool


@on.group_command("top")
async def _top(request: Request, text: str) -> None:
    if OPTION_WORDS.means("new-season", text := plain(text)):
        return await _ask_for_new(request, AskNewSeason())
    season, game = await _current(request), OPTION_WORDS.without("csv", text)
    played = await request.tx.store.seasons.games_played(season)
    variant = variant_named(game) if game else next(iter(played), request.person.setup.variant)
    if variant is None:
        raise Notice("season-which")
    kind = ExportStandings if OPTION_WORDS.find("csv", text) else ShowStandings
    return await request.send_once(kind(season.id, variant, request.person.language))


@on.group_press
async def _show(request: Request, page: ShowStandings | ExportStandings) -> None:
    season = await request.tx.store.seasons.find(page.season)
    if season is None or season.club != (await request.venue()).club:
        raise Refusal(Cause.GONE)
    await (request.show if isinstance(page, ShowStandings) else request.send_once)(page)


@on.group_press
async def _ask_for_new(request: Request, _: AskNewSeason) -> None:
    require_admin(request)
    season, words = await _current(request), request.chat_words
    keys = [
        NewSeason(season.id, True).key(words("key-start-season", number=season.number + 1), "danger"),
        NewSeason(season.id, False).key(words("key-cancel")),
    ]
    await request.send(Screen(words("new-season-question", number=season.number), keyboard(keys)))


@on.group_press
async def _start_new(request: Request, button: NewSeason) -> None:
    """The old season's last standings are posted, for each game that was played."""
    admin = require_admin(request)
    if not button.is_sure:
        return await request.show(Screen(request.chat_words("never-mind")))
    old = await _current(request)
    new = await start_season(admin, old.club, button.after)
    await request.show(Screen(request.chat_words("season-begun", number=new.number)))
    for variant in await request.tx.store.seasons.games_played(old):
        await request.send(ShowStandings(old.id, variant, request.person.language))
    return None


async def _current(request: Request) -> Season:
    return await request.tx.store.seasons.current((await request.venue()).club, request.tx.now)


@on.slow_page
async def _standings_page(given: Sources, page: ShowStandings | ExportStandings) -> Recipe:
    """A spreadsheet is for whoever asked, and must have the separators of their language."""
    if (season := await given.store.seasons.find(page.season)) is None:
        return None
    tallies = await given.store.seasons.tallies(season, page.variant)
    if isinstance(page, ExportStandings):
        return partial(_spreadsheet, season, tallies, page.variant, Words(language_for(page.language)))
    return partial(standings, season, tallies, page, given.words)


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


def _spreadsheet(season: Season, tallies: list[Tally], variant: Variant, words: Words) -> Screen:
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


def _named(tallies: list[Tally], words: Words) -> list[tuple[int, Tally]]:
    names = distinct_names([(one.person, one.name) for one in tallies], words)
    return placed([replace(one, name=name) for one, name in zip(tallies, names, strict=True)])


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, a number, a date or a truth value."""
    could_be_read = (
        not name[0].isalpha() or re.search(r"\d(?!\)$)", name) or NAME_WORDS.means("truth", name.casefold())
    )
    return f"'{name}" if could_be_read else name
