"""A dialog's figure as the picture that `render` draws."""

from dataclasses import replace

from bot.chat.kit.legends import legend_of, numbered
from bot.chat.kit.scenes import arrows_for, scene_of
from bot.chat.kit.screen import Picture
from bot.dialogs.figures import Bar, Bars, Diagram, Figure, Leaderboard, PrCurves
from engine.review.leaks import Trend
from render.leaks import LeakBar, LeakChart, LeakGroup, TrendLine
from render.progress import ProgressChart, Series
from render.standings import Row, Standings

_ARROWS: dict[Trend | None, TrendLine] = {Trend.IMPROVING: TrendLine.BETTER, Trend.WORSENING: TrendLine.WORSE}


def picture_for(figure: Figure) -> Picture:
    match figure:
        case Diagram(match, view, names, plays):
            return replace(
                scene_of(match, view, names),
                arrows=arrows_for(plays, view, match.mover),
                chosen=figure.chosen,
                targets=frozenset(figure.targets),
                crossed=frozenset([figure.crossed] if figure.crossed else ()),
            )
        case Bars(title, subtitle, groups):
            drawn = (LeakGroup(heading, tuple(map(_bar, bars))) for heading, bars in groups.items())
            return LeakChart(title, subtitle, tuple(drawn))
        case PrCurves(title, series, bands):
            return ProgressChart(
                title, tuple(Series(label, tuple(prs)) for label, prs in series.items()), tuple(bands)
            )
        case Leaderboard():
            return _standings(figure)


def _bar(bar: Bar) -> LeakBar:
    return LeakBar(bar.label, bar.value, bar.text, bar.trend is not None, _ARROWS.get(bar.trend))


def _standings(figure: Leaderboard) -> Standings:
    labels = numbered(names := [name for _, name, _ in figure.rows], figure.rows[0][0] if figure.rows else 1)
    rows = tuple(
        Row(place, label, cells) for (place, _, cells), label in zip(figure.rows, labels, strict=True)
    )
    return Standings(figure.title, figure.subtitle, figure.headings, rows, legend=legend_of(labels, names))
