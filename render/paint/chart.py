"""What the charts are made of, in the board's materials."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.paint import shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BRASS, CLOTH, IVORY, MIST, Ink
from render.paint.wood import WALNUT, veneer

WIDTH = 1080
MARGIN = 44
"""From the picture's edge to what it shows."""
INNER = WIDTH - 2 * MARGIN
BODY = 156
"""Where the title and the subtitle end."""
TALLEST = 1280
"""Telegram shrinks a taller picture."""
FRAME = 18
LABEL = 32
"""The smallest lettering that still reads on a phone."""


@dataclass(frozen=True)
class Plot:
    """A box in which `count` values stand side by side, on a scale from `bottom` to `top`."""

    box: Box
    count: int
    bottom: float
    top: float

    def x(self, index: float) -> float:
        return self.box.at(index / (self.count - 1) if self.count > 1 else 0.5, 0)[0]

    def y(self, value: float) -> float:
        return self.box.at(0, (self.top - value) / (self.top - self.bottom))[1]

    def spots(self, values: Sequence[float]) -> list[Spot]:
        return [(self.x(index), self.y(value)) for index, value in enumerate(values)]


def sheet(height: int, title: str, subtitle: str = "") -> Image.Image:
    """Dark cloth in a walnut frame, under a title."""
    whole = Box(0, 0, WIDTH, height)
    picture = veneer(WALNUT, whole)
    for rail in whole._replace(bottom=FRAME), whole._replace(top=height - FRAME):
        picture.paste(veneer(WALNUT, rail, lying=True), rail)
    shapes.tint(picture, whole.grown(2 - FRAME), BRASS, 0.7)
    picture.paste(CLOTH, whole.grown(-FRAME))
    text.write(picture, (WIDTH / 2, 66), title, 54, IVORY, room=INNER)
    text.write(picture, (WIDTH / 2, 120), subtitle, 36, BRASS, room=INNER)
    return picture


def rule(picture: Image.Image, across: Box, y: float, label: str) -> None:
    """A grid line, labelled on its left."""
    shapes.tint(picture, across._replace(top=round(y) - 1, bottom=round(y) + 1), MIST, 0.25)
    text.write(picture, (across.left - 14, y), label, LABEL, MIST, text.RIGHT, across.left - FRAME - 20)


def curve(picture: Image.Image, spots: Sequence[Spot], width: int, ink: Ink) -> None:
    """A line through the spots; a dot for one, and nothing for none."""
    if spots:
        shapes.line(picture, spots, width if len(spots) > 1 else 3 * width, ink)
