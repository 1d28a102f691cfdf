"""The picture of where a player's points go."""

from dataclasses import dataclass
from enum import Enum, auto

from PIL import Image

from render.paint import chart, jpeg, shapes, text
from render.paint.chart import BODY, INNER, MARGIN, TALLEST, WIDTH
from render.paint.geometry import Box
from render.paint.palette import BRASS, CORAL, IVORY, LIME, MIST, ORANGE, SLATE
from render.paint.wood import STAINED


class TrendLine(Enum):
    BETTER = auto()
    """A green triangle that points down: the loss is shrinking."""
    WORSE = auto()
    """A red triangle that points up."""


@dataclass(frozen=True)
class LeakBar:
    label: str
    value: float
    """The bar's length, on one scale for all groups."""
    text: str
    """The value as it is printed."""
    highlighted: bool = False
    trend: TrendLine | None = None


@dataclass(frozen=True)
class LeakGroup:
    heading: str
    leaks: tuple[LeakBar, ...]


@dataclass(frozen=True)
class LeakChart:
    title: str
    subtitle: str
    groups: tuple[LeakGroup, ...]
    """A group without leaks is left out."""


MOST_LINES = 28
"""Headings and bars together."""
PITCH, LETTERS = 64, 40
BARS_LEFT, BARS_WIDTH = 520, 310
FIGURES_RIGHT = WIDTH - MARGIN - 62
TRENDS = {TrendLine.BETTER: (LIME, -1), TrendLine.WORSE: (CORAL, 1)}
"""The ink, and the sign of the radius, which turns the triangle over."""


def draw_leaks(leaks: LeakChart) -> bytes:
    """The chart as a JPEG. Raises ValueError past MOST_LINES."""
    groups = [group for group in leaks.groups if group.leaks]
    lines = sum(1 + len(group.leaks) for group in groups)
    if lines > MOST_LINES:
        raise ValueError(f"a chart has room for {MOST_LINES} headings and bars, not {lines}")
    pitch = min(PITCH, (TALLEST - BODY - MARGIN) // max(lines, 1))
    size = min(LETTERS, pitch - 8)
    longest = max((leak.value for group in groups for leak in group.leaks), default=0)
    picture = chart.sheet(BODY + lines * pitch + MARGIN, leaks.title, leaks.subtitle)
    line = Box(MARGIN, BODY, WIDTH - MARGIN, BODY + pitch)
    for group in groups:
        text.write(picture, (MARGIN + 16, line.centre[1]), group.heading, size, BRASS, text.LEFT, INNER - 32)
        line = line.moved(0, pitch)
        shapes.plate(picture, line._replace(bottom=line.top + len(group.leaks) * pitch), 14, SLATE)
        for leak in group.leaks:
            _bar(picture, line, leak, leak.value / longest if leak.value > 0 else 0, size)
            line = line.moved(0, pitch)
    return jpeg.encode(picture, jpeg.FINE)


def _bar(picture: Image.Image, line: Box, leak: LeakBar, share: float, size: int) -> None:
    y, left = line.centre[1], line.left + 16
    ink = ORANGE if leak.highlighted else IVORY
    text.write(picture, (left, y), leak.label, size, ink, text.LEFT, BARS_LEFT - left - 16)
    bar = Box(BARS_LEFT, round(y - size * 0.4), BARS_LEFT + round(share * BARS_WIDTH), round(y + size * 0.4))
    picture.paste(ORANGE if leak.highlighted else STAINED.pale, bar)
    shapes.tint(picture, line._replace(left=BARS_LEFT - 2, right=BARS_LEFT), MIST, 0.4)
    room = FIGURES_RIGHT - BARS_LEFT - BARS_WIDTH - 10
    text.write(picture, (FIGURES_RIGHT, y), leak.text, size, ink, text.RIGHT, room)
    if leak.trend:
        trend_ink, way = TRENDS[leak.trend]
        shapes.polygon(picture, shapes.star((line.right - 31, y + 4 * way), (way * size / 2,), 3), trend_ink)
