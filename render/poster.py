"""The picture of a result, made to be passed on: who won, how, and the checkers that each bore off."""

from dataclasses import dataclass

from PIL import Image

from render.paint import chart, jpeg, pieces, shapes, text
from render.paint.chart import FRAME, INNER, MARGIN, WIDTH
from render.paint.geometry import Box
from render.paint.palette import BRASS, EBONY, IVORY, MIST, SLATE
from render.paint.wood import HOLLY, STAINED, WALNUT, veneer
from render.scene import Colour, Die


@dataclass(frozen=True)
class Finisher:
    name: str
    points: int
    borne_off: int


@dataclass(frozen=True)
class Poster:
    headline: str
    subtitle: str
    light: Finisher
    red: Finisher
    winner: Colour
    dice: tuple[int, ...]
    """The winner's last roll."""
    footer: str


HEIGHT = 820
POINTS, POINT = 12, 96
"""How many hang from the top of the frame, and their length."""
ROWS = Box(MARGIN, 372, WIDTH - MARGIN, 528), Box(MARGIN, 548, WIDTH - MARGIN, 704)
"""The winner's comes first."""
CHECKERS, THICKNESS = 15, 18


def draw_poster(poster: Poster) -> bytes:
    picture = chart.sheet(HEIGHT, "")
    _points(picture)
    middle, sides = WIDTH / 2, {Colour.LIGHT: poster.light, Colour.RED: poster.red}
    text.write(picture, (middle, 212), poster.headline, 124, BRASS, room=INNER)
    text.write(picture, (middle, 316), poster.subtitle, 42, IVORY, room=INNER)
    for colour, box in zip(sorted(Colour, key=lambda side: side is not poster.winner), ROWS, strict=True):
        _row(picture, box, colour, sides[colour], has_won=colour is poster.winner)
    width = text.write(
        picture, (middle + 44 * len(poster.dice), 752), poster.footer, 40, MIST, room=INNER - 200
    )
    for place, value in enumerate(poster.dice):
        pieces.put(
            picture, pieces.die(poster.winner, Die(value)), (middle - width / 2 + 36 - 82 * place, 752)
        )
    return jpeg.encode(picture, jpeg.FINE)


def _points(picture: Image.Image) -> None:
    width = (WIDTH - 2 * FRAME) / POINTS
    for place in range(POINTS):
        left = FRAME + place * width
        corners = [(left + 3, FRAME), (left + width - 3, FRAME), (left + width / 2, FRAME + POINT)]
        stencil = shapes.Stencil(corners)
        stencil.polygon(corners)
        picture.paste(veneer((STAINED, HOLLY)[place % 2], stencil.box), stencil.box, stencil.mask())


def _row(picture: Image.Image, box: Box, colour: Colour, side: Finisher, has_won: bool) -> None:
    y = box.centre[1]
    shapes.plate(picture, box, 24, SLATE)
    if has_won:
        shapes.plate(picture, box, 24, BRASS, rim=4)
    pieces.put(picture, pieces.checker(colour, 96), (box.left + 76, y))
    text.write(picture, (box.left + 146, y), side.name, 56, IVORY if has_won else MIST, text.LEFT, 364)
    tray = Box.around((box.right - 310, y), CHECKERS * (THICKNESS + 1) + 24, 116)
    picture.paste(veneer(WALNUT, tray, lying=True), tray, shapes.rounded(tray.size, 14))
    shapes.plate(picture, tray.grown(-7), 9, EBONY)
    for place in range(side.borne_off):
        x = tray.left + 12 + (place + 0.5) * (THICKNESS + 1)
        pieces.put(picture, pieces.checker_on_edge(colour, THICKNESS, 90), (x, y))
    text.write(picture, (box.right - 80, y), str(side.points), 100, BRASS if has_won else MIST, room=120)
