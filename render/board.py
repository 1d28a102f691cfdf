"""The picture of the board, composed from the back to the front."""

from collections.abc import Iterator

from PIL import Image

from engine.rules.steps import OFF
from render.paint import jpeg, pieces, shapes, text
from render.paint.geometry import Box
from render.paint.palette import BRASS, CLOTH, IVORY, ON_SIDE, SIDE
from render.parts.arrows import draw_arrows
from render.parts.layout import (
    CENTRE_X,
    CENTRE_Y,
    CHECKER,
    FIELD,
    FRAME,
    HALVES,
    RAIL,
    TITLE,
    WIDTH,
    Layout,
    room,
)
from render.parts.marks import draw_marks, draw_numbers
from render.parts.panels import draw_panel
from render.parts.route import draw_route
from render.parts.woodwork import empty_board, rosette
from render.scene import Colour, Cube, Scene

DICE_PITCH = pieces.DIE + 6
CUBE_Y = {None: CENTRE_Y, Colour.RED: FRAME.top + RAIL / 2, Colour.LIGHT: FRAME.bottom - RAIL / 2}
BANNER = Box.around(FIELD.centre, FRAME.width, 112)
BANNER_TAIL = 22
"""A banner ends with the result, so that a long one loses its middle."""


def draw_board(scene: Scene) -> bytes:
    """The scene as a JPEG. Safe to call from several threads at once."""
    layout = Layout(scene.position.variant, scene.mirrored)
    picture = empty_board().copy()
    _title(picture, scene.title)
    for colour in Colour:
        draw_panel(picture, scene, layout, colour)
    _rosettes(picture, scene, layout)
    draw_route(picture, layout, scene.mover)
    _checkers(picture, scene, layout)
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


def _title(picture: Image.Image, title: str) -> None:
    """The title between two rules, or a lozenge in its place."""
    half = text.write(picture, TITLE, title, 36, BRASS, room=WIDTH - 160) // 2
    if not half:
        shapes.polygon(picture, shapes.star(TITLE, (9, 14), 4), BRASS)
    x, y = map(round, TITLE)
    for left, right in (FIELD.left, x - half - 28), (x + half + 28, FIELD.right):
        shapes.tint(picture, Box(left, y - 1, right, y + 1), BRASS, 0.4)


def _rosettes(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    for half in HALVES:
        if not scene.dice or half != layout.home_half(scene.mover):
            pieces.put(picture, rosette(), half.centre)


def _stacks(scene: Scene) -> Iterator[tuple[Colour, int, int]]:
    for colour in Colour:
        for point, count in enumerate(scene.checkers(colour)):
            if count and point != OFF:
                yield colour, point, count


def _checkers(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    for colour, point, count in _stacks(scene):
        for height in range(1, min(count, room(point)) + 1):
            pieces.put(picture, pieces.checker(colour, CHECKER), layout.slot(colour, point, height))


def _counts(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    for colour, point, count in _stacks(scene):
        if count > room(point):
            centre = layout.slot(colour, point, count)
            shapes.disc(picture, centre, 24, SIDE[colour])  # Hides any arrow behind the figures.
            text.write(picture, centre, str(count), 44, ON_SIDE[colour])


def _cube(picture: Image.Image, cube: Cube) -> None:
    pieces.put(picture, pieces.cube(cube.value), (CENTRE_X, CUBE_Y[cube.owner]))


def _dice(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    """On the mover's home half, which the route's bent arrow leaves free."""
    x, y = layout.home_half(scene.mover).centre
    for index, die in enumerate(scene.dice):
        offset = (index - (len(scene.dice) - 1) / 2) * DICE_PITCH
        pieces.put(picture, pieces.die(scene.mover, die), (x + offset, y))


def _banner(picture: Image.Image, words: str) -> None:
    picture.paste(BRASS, BANNER._replace(top=BANNER.top - 3, bottom=BANNER.bottom + 3))
    picture.paste(CLOTH, BANNER)
    text.write(picture, BANNER.centre, words, 60, IVORY, room=FIELD.width, tail=BANNER_TAIL)
