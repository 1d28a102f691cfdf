"""A person's results, dice and progress."""

from functools import partial
from math import sqrt

from bot.chat.kit import on
from bot.chat.kit.pages import Page, Recipe, Sources
from bot.chat.kit.request import Handled, Request
from bot.chat.kit.screen import Screen
from bot.domain.review.library import DiceTally, Rivalry, Statistics
from bot.views.names import name_of
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.review.totals import BANDS
from engine.rules.position import Variant
from render.progress import ProgressChart, Series

DOUBLES = 1 / 6


class StatisticsPage(Page, code="statistics"):
    chart: bool


def results(statistics: Statistics, words: Words) -> Screen:
    if not statistics.rivalries:
        return Screen(words("no-statistics"))
    by_game = []
    for variant in Variant:
        if rows := [_rivalry(each, words) for each in statistics.rivalries if each.variant is variant]:
            by_game.append(lines(words("heading", text=words("variant", variant=variant)), *rows))
    dice = lines(
        words("statistics-dice"),
        _dice(words("statistics-mine"), statistics.mine, words),
        _dice(words("statistics-theirs"), statistics.theirs, words),
    )
    return Screen(paragraphs(*by_game, dice if statistics.mine.rolls else None))


def progress(statistics: Statistics, words: Words) -> Screen | None:
    series = tuple(
        Series(words("variant", variant=variant), tuple(prs))
        for variant, prs in statistics.prs.items()
        if prs
    )
    bands = tuple((end, words("band", band=band)) for band, end in BANDS.items())
    chart = ProgressChart(words("progress-title"), series, bands)
    return Screen(words("progress-explained"), picture=chart, silent=True) if series else None


@on.command("stats")
async def stats(request: Request, _: str) -> Handled:
    await request.send(StatisticsPage(chart=False))
    return StatisticsPage(chart=True)


@on.slow_page
async def statistics_page(given: Sources, page: StatisticsPage) -> Recipe:
    found = await given.store.results.statistics(given.reader.id)
    return partial(progress if page.chart else results, found, given.words)


def _rivalry(rivalry: Rivalry, words: Words) -> Text:
    name = name_of(rivalry.opponent, 1, words) if rivalry.opponent else words("statistics-uploads")
    points = words.decimal(rivalry.points, 0, signed=True)
    matches = words("statistics-matches", won=rivalry.matches_won, lost=rivalry.matches_lost)
    return lines(
        words("statistics-rivalry", name=name, won=rivalry.games_won, lost=rivalry.games_lost, points=points),
        matches if rivalry.matches_won or rivalry.matches_lost else None,
        between="; ",
    )


def _dice(who: str, tally: DiceTally, words: Words) -> Text:
    return words(
        "statistics-fortune",
        who=who,
        doubles=tally.doubles,
        rolls=tally.rolls,
        expected=words.decimal(tally.rolls * DOUBLES, 0),
        spread=words.decimal(2 * sqrt(tally.rolls * DOUBLES * (1 - DOUBLES)), 0),
        luck=words.decimal(tally.luck, 2, signed=True),
    )
