"""The empty board, inlaid once and kept. It is plain because every edge is paid for at every tap."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageFilter

from render.paint import pieces, shapes
from render.paint.geometry import Box, Spot
from render.paint.looks import LOOKS, Look
from render.paint.palette import CLOTH, EBONY
from render.paint.wood import Wood, veneer
from render.parts.layout import (
    CENTRE_Y,
    COLUMNS,
    DOWN,
    FIELD,
    FRAME,
    HALVES,
    HEIGHT,
    POINT_LENGTH,
    POINT_WIDTH,
    UP,
    WIDTH,
)

CORNER = 16
POINT_OUTLINE = ((0, 1), (0.1, 0.97), (0.25, 0.86), (0.45, 0.67), (0.7, 0.39), (0.9, 0.13), (1, 0))
"""A point's breadth along its length, as fractions: a slender pointed arch."""
ROSETTE_RAYS = 8


@lru_cache(maxsize=len(LOOKS))
def empty_board(look: Look) -> Image.Image:
    """Shared by every picture: draw on a copy."""
    picture = Image.new("RGB", (WIDTH, HEIGHT), CLOTH)
    _frame(picture, look.frame)
    for half in HALVES:
        picture.paste(veneer(look.field, half), half)
    for index, x in enumerate(COLUMNS):
        _point(picture, x, UP, look.even if index % 2 else look.odd)
        _point(picture, x, DOWN, look.odd if index % 2 else look.even)
    for half in HALVES:
        _recess(picture, half)
    return picture


@lru_cache(maxsize=len(LOOKS))
def rosette(look: Look) -> Image.Image:
    """A star of faceted rays, for the middle of a half that has no dice on it."""
    inlay, centre = Image.new("RGBA", (76, 76)), (38, 38)
    shapes.disc(inlay, centre, 37, look.field.dark)
    corners = shapes.star(centre, (35, 13, 27, 13), 2 * ROSETTE_RAYS)
    for index, corner in enumerate(corners):
        shapes.polygon(
            inlay, (centre, corners[index - 1], corner), (look.trim if index % 2 else look.even).pale
        )
    return pieces.sprite(inlay)


def _frame(picture: Image.Image, wood: Wood) -> None:
    picture.paste(veneer(wood, FRAME, lying=True), FRAME, shapes.rounded(FRAME.size, CORNER))
    uprights = FRAME._replace(top=FIELD.top, bottom=FIELD.bottom)
    picture.paste(veneer(wood, uprights), uprights)


def _point(picture: Image.Image, x: float, row: int, wood: Wood) -> None:
    base = CENTRE_Y + row * FIELD.height / 2

    def edge(side: int) -> list[Spot]:
        breadth = side * (POINT_WIDTH / 2 - 1)
        return [(x + wide * breadth, base - row * far * POINT_LENGTH) for far, wide in POINT_OUTLINE]

    _inlay(picture, edge(-1) + edge(1)[::-1], wood)


def _recess(picture: Image.Image, half: Box) -> None:
    """Sink a half of the field below the frame, whose shadow falls on it."""
    shade = Image.new("L", half.grown(20).size, 130)
    shade.paste(0, (22, 24, half.width + 24, half.height + 24))
    shade = shade.filter(ImageFilter.GaussianBlur(5))
    picture.paste(EBONY, half, shade.crop((20, 20, half.width + 20, half.height + 20)))


def _inlay(picture: Image.Image, corners: Sequence[Spot], wood: Wood) -> None:
    stencil = shapes.Stencil(corners)
    stencil.polygon(corners)
    picture.paste(veneer(wood, stencil.box), stencil.box, stencil.mask())
