"""A person's results, dice and progress."""

from math import sqrt

from bot.chat.markup import Html, Markup, lines, paragraphs
from bot.chat.screens.screen import Screen
from bot.domain.person import Person
from bot.domain.study.statistics import DiceTally, Rivalry, Statistics
from bot.views.names import name_of
from bot.words import Words
from engine.review.totals import BANDS
from engine.rules.position import Variant
from render.progress import ProgressChart, Series

DOUBLES = 1 / 6


def results(statistics: Statistics, reader: Person) -> Screen:
    words, html = Words(reader.language), Markup(reader.language)
    if not statistics.rivalries:
        return Screen(html("no-statistics"))
    by_game = (
        lines(html("heading", text=words("variant", variant=variant)), *rows)
        for variant in Variant
        if (
            rows := [
                _rivalry(rivalry, words, html)
                for rivalry in statistics.rivalries
                if rivalry.variant is variant
            ]
        )
    )
    dice = lines(
        html("statistics-dice"),
        _dice(words("statistics-mine"), statistics.mine, html),
        _dice(words("statistics-theirs"), statistics.theirs, html),
    )
    return Screen(paragraphs(*by_game, dice if statistics.mine.rolls else None))


def progress(statistics: Statistics, reader: Person) -> Screen | None:
    words, html = Words(reader.language), Markup(reader.language)
    series = tuple(
        Series(words("variant", variant=variant), tuple(prs))
        for variant, prs in statistics.prs.items()
        if prs
    )
    bands = tuple((end, words("band", band=band)) for band, end in BANDS.items())
    chart = ProgressChart(words("progress-title"), series, bands)
    return Screen(html("progress-explained"), picture=chart, silent=True) if series else None


def _rivalry(rivalry: Rivalry, words: Words, html: Markup) -> Html:
    name = name_of(rivalry.opponent, 1, words) if rivalry.opponent else words("statistics-uploads")
    points = words.decimal(rivalry.points, 0, signed=True)
    matches = html("statistics-matches", won=rivalry.matches_won, lost=rivalry.matches_lost)
    return lines(
        html("statistics-rivalry", name=name, won=rivalry.games_won, lost=rivalry.games_lost, points=points),
        matches if rivalry.matches_won or rivalry.matches_lost else None,
        between="; ",
    )


def _dice(who: str, tally: DiceTally, html: Markup) -> Html:
    return html(
        "statistics-fortune",
        who=who,
        doubles=tally.doubles,
        rolls=tally.rolls,
        expected=html.decimal(tally.rolls * DOUBLES, 0),
        spread=html.decimal(2 * sqrt(tally.rolls * DOUBLES * (1 - DOUBLES)), 0),
        luck=html.decimal(tally.luck, 2, signed=True),
    )
