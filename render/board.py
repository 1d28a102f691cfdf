"""The picture of the board, composed from the back to the front."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from engine.rules.steps import OFF
from render.paint import jpeg, pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.looks import LOOKS, Look
from render.paint.palette import BRASS, CLOTH, IVORY, ON_SIDE, SIDE
from render.parts.arrows import draw_arrows
from render.parts.layout import (
    CENTRE_X,
    CENTRE_Y,
    CHECKER,
    FIELD,
    FRAME,
    HALVES,
    PANEL_TOP,
    PITCH,
    POINT_WIDTH,
    RAIL,
    TITLE,
    WIDTH,
    BoardLayout,
    room,
)
from render.parts.marks import draw_marks, draw_numbers
from render.parts.panels import draw_panel
from render.parts.route import draw_route
from render.parts.woodwork import empty_board, rosette
from render.scene import Colour, CubeLook, Scene

DICE_PITCH = pieces.DIE + 6
CUBE_Y = {None: CENTRE_Y, Colour.RED: FRAME.top + RAIL / 2, Colour.LIGHT: FRAME.bottom - RAIL / 2}
BANNER = Box.around(FIELD.centre, FRAME.width, 96)
BANNER_TAIL = 22
"""A banner ends with the result, so that a long one loses its middle."""


def draw_board(scene: Scene) -> bytes:
    """The scene as a JPEG."""
    layout = BoardLayout(scene.position.variant, scene.mirrored)
    picture = empty_board(LOOKS[scene.look]).copy()
    picture.paste(_heading(scene.title))
    _checkers(picture, scene, layout)
    for colour in Colour:
        draw_panel(picture, scene, layout, colour)
    _rosettes(picture, scene, layout)
    draw_route(picture, layout, scene.mover)
    draw_arrows(picture, scene, layout)
    draw_marks(picture, scene, layout)
    draw_numbers(picture, scene, layout)
    _counts(picture, scene, layout)
    if scene.cube:
        _cube(picture, scene.cube)
    if scene.banner:
        _banner(picture, scene.banner)
    else:
        _dice(picture, scene, layout)
    return jpeg.encode(picture, jpeg.QUICK)


@lru_cache(maxsize=16)
def _heading(title: str) -> Image.Image:
    """The title between two rules, or a lozenge in its place."""
    strip = Image.new("RGB", (WIDTH, PANEL_TOP[Colour.RED]), CLOTH)
    half = text.write(strip, TITLE, title, 30, BRASS, room=WIDTH - 132) // 2
    if not half:
        shapes.polygon(strip, shapes.star(TITLE, (8, 12), 4), BRASS)
    x, y = map(round, TITLE)
    for left, right in (FIELD.left, x - half - 24), (x + half + 24, FIELD.right):
        shapes.tint(strip, Box(left, y - 1, right, y + 1), BRASS, 0.3)
    return strip


def _rosettes(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    for half in HALVES:
        if not scene.dice or half != layout.home_half(scene.mover):
            pieces.put(picture, rosette(LOOKS[scene.look]), half.centre)


def _stacks(scene: Scene) -> Iterator[tuple[Colour, int, int]]:
    for colour in Colour:
        for point, count in enumerate(scene.checkers(colour)):
            if count and point != OFF:
                yield colour, point, count


def _checkers(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    for colour, point, count in _stacks(scene):
        shown = min(count, room(point))
        foot, top = layout.slot(colour, point, 1), layout.slot(colour, point, shown)
        picture.paste(*_stack(LOOKS[scene.look], colour, foot, top, shown))


@lru_cache(maxsize=256)
def _stack(look: Look, colour: Colour, foot: Spot, top: Spot, count: int) -> tuple[Image.Image, Box]:
    """A stack with the wood under it, since an opaque patch is much the quickest to paste."""
    piece, rise = pieces.checker(colour, CHECKER), top[1] - foot[1]
    box = Box.around((foot[0], foot[1] + rise / 2), POINT_WIDTH, piece.height + round(abs(rise)))
    patch = empty_board(look).crop(box)
    for below in range(count):
        pieces.put(patch, piece, (POINT_WIDTH / 2, foot[1] + math.copysign(below * PITCH, rise) - box.top))
    return patch, box


def _counts(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    for colour, point, count in _stacks(scene):
        if count > room(point):
            centre = layout.slot(colour, point, count)
            shapes.disc(picture, centre, 20, SIDE[colour])  # Hides any arrow behind the figures.
            text.write(picture, centre, str(count), 37, ON_SIDE[colour])


def _cube(picture: Image.Image, cube: CubeLook) -> None:
    pieces.put(picture, pieces.cube(cube.value), (CENTRE_X, CUBE_Y[cube.owner]))


def _dice(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    """On the mover's home half, which the route's bent arrow leaves free."""
    x, y = layout.home_half(scene.mover).centre
    for index, die in enumerate(scene.dice):
        offset = (index - (len(scene.dice) - 1) / 2) * DICE_PITCH
        pieces.put(picture, pieces.die(scene.mover, die), (x + offset, y))


def _banner(picture: Image.Image, words: str) -> None:
    picture.paste(BRASS, BANNER._replace(top=BANNER.top - 3, bottom=BANNER.bottom + 3))
    picture.paste(CLOTH, BANNER)
    text.write(picture, BANNER.centre, words, 50, IVORY, room=FIELD.width, tail=BANNER_TAIL)
