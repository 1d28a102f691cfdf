"""A review as the picture that `render` draws."""

from collections.abc import Iterator, Sequence

from bot.chat.kit.legends import legend_of
from bot.chat.kit.scenes import banner_of, drawable
from bot.views.names import Names, title_of
from bot.views.review import figure_names, figures_of, prs_apart
from bot.words import Words
from engine.match.actions import Ending
from engine.match.match import Match
from engine.review.totals import Totals
from engine.review.verdicts import Decision, Luck, Review
from render.review import Card, Labels, Moment, ReviewChart
from render.scene import Colour


def chart_of(
    end: Match, names: Names, reviews: Sequence[Review], words: Words, light: int = 0
) -> ReviewChart:
    """`end` is that of the last game."""
    labels = drawable(names, light, words)
    title = banner_of(None if end.in_game else end.results[-1], names, light, words)
    if len(reviews) > 1:
        title = words("chart-match", score=f"{end.score[light]} : {end.score[1 - light]}")
    named = figure_names(words)
    marks = named.inaccuracies, named.mistakes, named.blunders
    return ReviewChart(
        title,
        title_of(end.terms, words),
        tuple(_moments(reviews, end, light)),
        _card(labels[light], reviews, light, words),
        _card(labels[1 - light], reviews, 1 - light, words),
        Labels(words("chart-chances"), named.luck, named.accuracy, named.pr, marks),
        legend=legend_of(labels, names),
    )


def _card(name: str, reviews: Sequence[Review], side: int, words: Words) -> Card:
    totals, prs = Totals.of(reviews, side), prs_apart(reviews, side, words)
    shown = figures_of(totals, words)
    apart = words("prs-apart", checkers=prs[0], cube=prs[1]) if prs and totals.is_rated else ""
    return Card(name, shown.accuracy, shown.pr, shown.band, shown.luck, totals.marks, apart)


def _moments(reviews: Sequence[Review], end: Match, light: int) -> Iterator[Moment]:
    luck = [0.0, 0.0]
    for number, review in enumerate(reviews):
        new_game = number > 0
        items: list[Decision | Luck] = [*review.decisions, *review.luck]
        for item in sorted(items, key=lambda item: item.index):
            if isinstance(item, Luck):
                luck[item.side != light] += item.amount
                continue
            win, colour = item.played.win, Colour.LIGHT
            if item.side != light:
                win, colour = 1 - win, Colour.RED
            yield Moment(win, (luck[0], luck[1]), colour, int(item.mark) * item.counted, new_game, item.loss)
            new_game = False
    if end.results and end.results[-1].ending is Ending.BORNE_OFF:
        yield Moment(float(end.results[-1].winner == light), (luck[0], luck[1]), Colour.LIGHT)
