"""The picture of a player's PR from game to game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from PIL import Image

from render.paint import chart, jpeg, shapes, text
from render.paint.chart import LABEL, MARGIN, WIDTH, Plot
from render.paint.geometry import Box, Spot
from render.paint.palette import BLUE, BRASS, CLOTH, MIST, SLATE, YELLOW, Ink


@dataclass(frozen=True)
class Series:
    label: str
    values: tuple[float, ...]
    """Each game's PR, the oldest first."""


@dataclass(frozen=True)
class ProgressChart:
    title: str
    series: tuple[Series, ...]
    """One or two."""
    bands: tuple[tuple[float, str], ...]
    """Each band's upper end and name, the best first. The last end may be infinite."""


HEIGHT = 920
GRID = Box(124, 196, WIDTH - MARGIN, 836)
GAMES = GRID._replace(left=GRID.left + 24, right=GRID.right - 270)
"""Where the games are plotted, beside the names of the bands."""
LOOKS = ((YELLOW, 24), (BLUE, 4))
"""The ink of each series, and the number of corners of its markers."""
WINDOW = 10
"""How many games the running mean covers."""


def draw_progress(progress: ProgressChart) -> bytes:
    """The chart as a JPEG. Every band is equally tall and the best is on top, so that progress rises."""
    picture = chart.sheet(HEIGHT, progress.title)
    bands = closed_bands(progress.bands, max((pr for one in progress.series for pr in one.values), default=0))
    plot = Plot(GAMES, max((len(one.values) for one in progress.series), default=0), len(bands), 0)
    _grid(picture, plot, bands)
    ends = [0, *(end for end, _ in bands)]

    def spots(values: Sequence[float]) -> list[Spot]:
        return plot.spots([float(np.interp(pr, ends, range(len(ends)))) for pr in values])

    drawn = list(zip(progress.series, LOOKS, strict=False))
    for one, (ink, corners) in drawn:
        for spot in spots(one.values):
            shapes.polygon(picture, shapes.star(spot, (8,), corners), ink, 0.55)
    for index, (one, (ink, corners)) in enumerate(drawn):
        means = spots(running_mean(one.values))
        chart.curve(picture, means, 7, ink)
        if means:
            _marker(picture, means[-1], ink, corners)
        key = MARGIN + 30 + index * (WIDTH // 2 - MARGIN), 146
        _marker(picture, key, ink, corners)
        text.write(picture, (key[0] + 32, key[1]), one.label, 38, ink, text.LEFT, WIDTH // 2 - MARGIN - 70)
    return jpeg.encode(picture, jpeg.FINE)


def running_mean(values: Sequence[float]) -> list[float]:
    return [fmean(values[max(last - WINDOW, 0) : last]) for last in range(1, len(values) + 1)]


def closed_bands(bands: Sequence[tuple[float, str]], worst: float) -> list[tuple[float, str]]:
    """The bands, ending at a round figure that leaves no game off the scale."""
    closed = [band for band in bands if math.isfinite(band[0])]
    last = closed[-1][0] if closed else 0
    if len(closed) < len(bands) or worst > last or not closed:
        name = bands[-1][1] if len(closed) < len(bands) else ""
        closed.append((10 * (max(worst, last) // 10 + 1), name))
    return closed


def _grid(picture: Image.Image, plot: Plot, bands: Sequence[tuple[float, str]]) -> None:
    for index, (_, name) in enumerate(bands):
        stripe = GRID._replace(top=round(plot.y(index)), bottom=round(plot.y(index + 1)))
        shapes.tint(picture, stripe, SLATE, 0.5 if index % 2 else 1)
        spot = GRID.right - 12, stripe.centre[1]
        text.write(picture, spot, name, LABEL, BRASS, text.RIGHT, GRID.right - GAMES.right - 36)
    for index, (end, _) in enumerate([(0, ""), *bands]):
        chart.rule(picture, GRID, plot.y(index), f"{end:g}")
    step = next(step for step in (1, 2, 5, 10, 20, plot.count) if plot.count <= 7 * step)
    for game in range(step, plot.count + 1, step):
        text.write(picture, (plot.x(game - 1), GRID.bottom + 34), str(game), LABEL, MIST)


def _marker(picture: Image.Image, centre: Spot, ink: Ink, corners: int) -> None:
    shapes.polygon(picture, shapes.star(centre, (19,), corners), CLOTH)
    shapes.polygon(picture, shapes.star(centre, (15,), corners), ink)
