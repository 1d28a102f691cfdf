"""The empty board, inlaid once and kept."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageFilter

from render.paint import shapes
from render.paint.geometry import Box, Spot
from render.paint.palette import BLACK, BRASS, CLOTH, EBONY, WHITE
from render.paint.wood import HOLLY, MAPLE, OAK, STAINED, WALNUT, Wood, veneer
from render.parts.layout import (
    CENTRE_X,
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

CORNER = 18
POINT_OUTLINE = ((0, 1), (0.1, 0.97), (0.25, 0.86), (0.45, 0.67), (0.7, 0.39), (0.9, 0.13), (1, 0))
"""A point's breadth along its length, as fractions: a slender pointed arch."""
ROSETTE_RAYS = 8


@lru_cache(maxsize=1)
def empty_board() -> Image.Image:
    """Shared by every picture: draw on a copy."""
    picture = Image.new("RGB", (WIDTH, HEIGHT), CLOTH)
    _frame(picture)
    for half in HALVES:
        picture.paste(veneer(MAPLE, half), half)
    for index, x in enumerate(COLUMNS):
        _point(picture, x, UP, OAK if index % 2 else STAINED)
        _point(picture, x, DOWN, STAINED if index % 2 else OAK)
    for half in HALVES:
        _recess(picture, half)
    _chain(picture, CENTRE_X, 13)
    _chain(picture, (FRAME.left + FIELD.left) / 2, 6)
    _chain(picture, (FRAME.right + FIELD.right) / 2, 6)
    # A little softness sets the board behind the checkers, and makes the JPEG much smaller.
    return picture.filter(ImageFilter.BoxBlur(0.5))


@lru_cache(maxsize=1)
def rosette() -> Image.Image:
    """A star of faceted rays, for the middle of a half that has no dice on it."""
    inlay, centre = Image.new("RGBA", (104, 104)), (52, 52)
    shapes.disc(inlay, centre, 48, HOLLY.pale)
    shapes.disc(inlay, centre, 45, MAPLE.dark)
    corners = shapes.star(centre, (44, 17, 35, 17), 2 * ROSETTE_RAYS)
    for index, corner in enumerate(corners):
        shapes.polygon(inlay, (centre, corners[index - 1], corner), (HOLLY if index % 2 else STAINED).pale)
    return inlay


def _frame(picture: Image.Image) -> None:
    picture.paste(veneer(WALNUT, FRAME, lying=True), FRAME, shapes.rounded(FRAME.size, CORNER))
    uprights = FRAME._replace(top=FIELD.top, bottom=FIELD.bottom)
    picture.paste(veneer(WALNUT, uprights), uprights)
    shapes.plate(picture, FRAME, CORNER, BRASS, 0.4, rim=2)


def _point(picture: Image.Image, x: float, row: int, wood: Wood) -> None:
    base = CENTRE_Y + row * FIELD.height / 2

    def edge(side: int, inset: float) -> list[Spot]:
        breadth, length = POINT_WIDTH / 2 - inset, POINT_LENGTH - 7 * inset
        return [(x + side * wide * breadth, base - row * far * length) for far, wide in POINT_OUTLINE]

    _inlay(picture, edge(-1, 0) + edge(1, 0)[::-1], HOLLY)
    _inlay(picture, edge(-1, 4) + edge(1, 4)[::-1], wood)
    shapes.polygon(picture, [*edge(1, 4), (x, base)], BLACK, 0.17)
    _inlay(picture, shapes.star((x, base - row * POINT_LENGTH), (9, 6), 4), wood)


def _recess(picture: Image.Image, half: Box) -> None:
    """Sink a half of the field below the frame, whose shadow falls on it."""
    shade = Image.new("L", half.grown(20).size, 190)
    shade.paste(0, (24, 26, half.width + 21, half.height + 22))
    shade = shade.filter(ImageFilter.BoxBlur(4)).filter(ImageFilter.BoxBlur(4))
    picture.paste(EBONY, half, shade.crop((20, 20, half.width + 20, half.height + 20)))
    left, top, right, bottom = half.grown(3)
    for strip in (
        Box(left, top, right, half.top),
        Box(left, half.bottom, right, bottom),
        Box(left, half.top, half.left, half.bottom),
        Box(half.right, half.top, right, half.bottom),
    ):
        shapes.tint(picture, strip, BRASS, 0.7)


def _chain(picture: Image.Image, x: float, breadth: int) -> None:
    """A banding of lozenges down an upright of the frame."""
    links = FIELD.height // (4 * breadth)
    for link in range(links):
        centre = x, FIELD.top + (link + 0.5) * FIELD.height / links
        corners = shapes.star(centre, (1.8 * breadth, breadth), 4)
        shapes.polygon(picture, corners, STAINED.pale if link % 2 else MAPLE.dark, 0.75)
        shapes.polygon(picture, [*corners[2:], corners[0]], WHITE, 0.12)


def _inlay(picture: Image.Image, corners: Sequence[Spot], wood: Wood) -> None:
    stencil = shapes.Stencil(corners)
    stencil.polygon(corners)
    picture.paste(veneer(wood, stencil.box), stencil.box, stencil.mask())
