"""A person's results, dice and progress."""

from dataclasses import replace
from functools import partial
from math import sqrt

from bot.dialogs.command import Archive, Gathered, Report
from bot.dialogs.dialog import Dialog
from bot.dialogs.figures import PrCurves
from bot.domain.ladder import LadderPlace
from bot.domain.review.library import DiceTally, Rivalry, Statistics
from bot.views.names import name_of, rated_name
from bot.views.play.recap import DOUBLES_A_ROLL
from bot.words import Words
from bot.words.text import Text, lines, paragraphs
from engine.review.totals import BANDS
from engine.rules.position import Variant


class ShowStatistics(Report, code="statistics"):
    chart: bool | None = None
    """The chart alone, or the results alone, since a picture's caption has no room for them."""

    async def gather(self, given: Archive) -> Gathered:
        part = {None: whole, True: progress, False: results}[self.chart]
        return partial(part, await given.store.results.statistics(given.reader.id), given.words)


def whole(statistics: Statistics, words: Words) -> Dialog:
    counted, chart = results(statistics, words), progress(statistics, words)
    return (
        replace(counted, lines=[paragraphs(chart.text, counted.text)], figure=chart.figure)
        if chart
        else counted
    )


def results(statistics: Statistics, words: Words) -> Dialog:
    if not statistics.rivalries:
        return Dialog([words("no-statistics")], title=words("key-statistics"))
    by_game = []
    for variant in Variant:
        if rows := [_rivalry(each, words) for each in statistics.rivalries if each.variant is variant]:
            heading = words("heading", text=words("variant", variant=variant))
            by_game.append(lines(heading, _standing(statistics.standings[variant], words), *rows))
    dice = lines(
        words("statistics-dice"),
        _dice(words("statistics-mine"), statistics.mine, words),
        _dice(words("statistics-theirs"), statistics.theirs, words),
    )
    return Dialog(
        [paragraphs(*by_game, dice if statistics.mine.rolls else None)], title=words("key-statistics")
    )


def progress(statistics: Statistics, words: Words) -> Dialog | None:
    series = {words("variant", variant=variant): prs for variant, prs in statistics.prs.items() if prs}
    bands = [(end, words("band", band=band)) for band, end in BANDS.items()]
    chart = PrCurves(words("progress-title"), dict(series.items()), bands)
    return Dialog([words("progress-explained")], figure=chart) if series else None


def _standing(standing: LadderPlace, words: Words) -> Text:
    beaten = rated_name(standing.beaten, words) if standing.beaten else words("standing-none-beaten")
    return lines(
        words("standing-equal", rung=rated_name(standing.equal, words)), words("standing-beaten", rung=beaten)
    )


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
        expected=words.decimal(tally.rolls * DOUBLES_A_ROLL, 0),
        spread=words.decimal(2 * sqrt(tally.rolls * DOUBLES_A_ROLL * (1 - DOUBLES_A_ROLL)), 0),
        luck=words.decimal(tally.luck, 2, signed=True),
    )
