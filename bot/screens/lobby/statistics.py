"""A person's results, dice and progress."""

from math import sqrt

from bot.screens.screen import Screen
from bot.screens.viewpoint import name_of
from bot.table.statistics import Fortune, Statistics
from bot.words import Html, Words, lines, paragraphs
from engine.review.totals import BANDS
from engine.rules.position import Variant
from render.progress import ProgressChart, Series

DOUBLES = 1 / 6


def results(statistics: Statistics, words: Words) -> Screen:
    if not statistics.rivalries:
        return Screen(words("no-statistics"))
    dice = lines(
        words("statistics-dice"),
        _fortune(words.plain("statistics-mine"), statistics.mine, words),
        _fortune(words.plain("statistics-theirs"), statistics.theirs, words),
    )
    return Screen(
        paragraphs(
            *(_rivalries(statistics, variant, words) for variant in Variant),
            dice if statistics.mine.rolls else None,
        )
    )


def progress(statistics: Statistics, words: Words) -> Screen | None:
    series = tuple(
        Series(words.plain("variant", variant=variant), tuple(prs))
        for variant, prs in statistics.prs.items()
        if prs
    )
    bands = tuple((end, words.plain("band", band=band)) for band, end in BANDS.items())
    chart = ProgressChart(words.plain("progress-title"), series, bands)
    return Screen(words("progress-explained"), picture=chart, silent=True) if series else None


def _rivalries(statistics: Statistics, variant: Variant, words: Words) -> Html | None:
    rows = [
        words(
            "statistics-rivalry",
            name=name_of(rivalry.opponent, 1, words),
            won=rivalry.won,
            lost=rivalry.lost,
            points=words.decimal(rivalry.points, 0, signed=True),
        )
        for rivalry in statistics.rivalries
        if rivalry.variant is variant
    ]
    return lines(words("heading", text=words.plain("variant", variant=variant)), *rows) if rows else None


def _fortune(who: str, fortune: Fortune, words: Words) -> Html:
    return words(
        "statistics-fortune",
        who=who,
        doubles=fortune.doubles,
        rolls=fortune.rolls,
        expected=words.decimal(fortune.rolls * DOUBLES, 0),
        spread=words.decimal(2 * sqrt(fortune.rolls * DOUBLES * (1 - DOUBLES)), 0),
        luck=words.decimal(fortune.luck, 2, signed=True),
    )
