"""Signs that show which way the side on turn travels."""

import math
from functools import lru_cache

from PIL import Image, ImageOps

from engine.rules.steps import HEAD, HOME
from render.paint import pieces, shapes
from render.paint.palette import ON_SIDE, SIDE, SIDE_LINE
from render.parts.layout import CENTRE_X, CENTRE_Y, DOWN, BoardLayout
from render.scene import Colour

BEND_POINT = 11
"""Near where a route changes rows, but beside the arrows that cross there."""


def draw_route(picture: Image.Image, layout: BoardLayout, colour: Colour) -> None:
    """A chevron where each row crosses the bar, and a bent arrow where the route changes rows."""
    x = layout.column(colour, BEND_POINT)
    turns_on_left = x < CENTRE_X
    for point, leftwards in (HEAD, turns_on_left), (HOME, not turns_on_left):
        pieces.put(picture, _chevrons(colour, leftwards), (CENTRE_X, layout.number(colour, point)[1]))
    pieces.put(picture, _bend(colour, turns_on_left, layout.row(colour, HOME) == DOWN), (x, CENTRE_Y))


@lru_cache(maxsize=4)
def _chevrons(colour: Colour, leftwards: bool) -> Image.Image:
    sign = Image.new("RGBA", (44, 34))
    for x in 8, 23:
        shapes.line(sign, ((x, 6), (x + 11, 17), (x, 28)), 5, SIDE_LINE[colour])
    return pieces.sprite(ImageOps.mirror(sign) if leftwards else sign)


@lru_cache(maxsize=8)
def _bend(colour: Colour, on_left: bool, downwards: bool) -> Image.Image:
    sign = Image.new("RGBA", (72, 88))
    angles = (math.pi * step / 12 for step in range(13))
    shaft = [(56.0, 14.0), *((36 - 25 * math.sin(a), 39 - 25 * math.cos(a)) for a in angles), (46.0, 64.0)]
    head = [(46, 51), (65, 64), (46, 77), (46, 51)]
    for edge, ink in (5, ON_SIDE[colour]), (0, SIDE[colour]):
        shapes.line(sign, shaft, 9 + edge, ink)
        shapes.line(sign, head, 2 + edge, ink)
        shapes.polygon(sign, head, ink)
    sign = sign.resize((60, 73), Image.Resampling.LANCZOS)
    sign = sign if on_left else ImageOps.mirror(sign)
    return pieces.sprite(sign if downwards else ImageOps.flip(sign))
