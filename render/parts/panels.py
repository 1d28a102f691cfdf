"""A side's panel: who plays it and how far it has got."""

from PIL import Image

from engine.rules.steps import OFF
from render.paint import pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BRASS, EBONY, IVORY, MIST, ON_SIDE, SIDE, SLATE, Ink
from render.paint.wood import OAK
from render.parts.layout import Layout
from render.scene import Colour, Scene

CORNER = 16
TOKEN = 52
PIPS_WIDTH, SCORE_WIDTH = 136, 76
EDGE_THICKNESS, EDGE_LENGTH = 16, 54
"""A borne-off checker, which stands on its edge."""


def draw_panel(picture: Image.Image, scene: Scene, layout: Layout, colour: Colour) -> None:
    _nameplate(picture, scene, layout.nameplate(colour), colour)
    _tray(picture, layout.tray(colour), colour, scene.checkers(colour)[OFF])


def _nameplate(picture: Image.Image, scene: Scene, box: Box, colour: Colour) -> None:
    """The plate of the side on turn is lit in that side's colour."""
    light = colour is Colour.LIGHT
    player, position = (scene.light, scene.position) if light else (scene.red, scene.position.turned)
    lit, y, right = scene.turn is colour, box.centre[1], box.right - 10
    shapes.plate(picture, box, CORNER, SIDE[colour] if lit else SLATE)
    pieces.put(picture, pieces.checker(colour, TOKEN), (box.left + 40, y))
    if player.score is not None:
        badge = Box.around((right - SCORE_WIDTH / 2, y), SCORE_WIDTH, box.height - 18)
        shapes.plate(picture, badge, 10, EBONY)
        shapes.plate(picture, badge, 10, BRASS, rim=2)
        text.write(picture, badge.centre, str(player.score), 44, BRASS, room=SCORE_WIDTH - 8)
        right = badge.left - 8
    left, right = box.left + 80, right - PIPS_WIDTH
    _pips(picture, (right + 14, y), position.pips, ON_SIDE[colour] if lit else MIST)
    text.write(
        picture, (left, y), player.name, 44, ON_SIDE[colour] if lit else IVORY, text.LEFT, right - left
    )


def _pips(picture: Image.Image, spot: Spot, pips: int, ink: Ink) -> None:
    """The count behind a chequered flag: the distance to the finish."""
    x, y, square = round(spot[0]), round(spot[1]) - 16, 8
    picture.paste(ink, (x, y, x + 3, y + 34))
    for across in range(4):
        for down in range(across % 2, 3, 2):
            left, top = x + 3 + across * square, y + down * square
            picture.paste(ink, (left, top, left + square, top + square))
    text.write(picture, (x + 46, spot[1]), str(pips), 38, ink, text.LEFT)


def _tray(picture: Image.Image, box: Box, colour: Colour, count: int) -> None:
    y = box.centre[1]
    shapes.plate(picture, box, CORNER, EBONY)
    shapes.plate(picture, box, CORNER, OAK.dark, rim=4)
    piece = pieces.checker_on_edge(colour, EDGE_THICKNESS, EDGE_LENGTH)
    for index in range(count):
        pieces.put(picture, piece, (box.left + 22 + index * EDGE_THICKNESS, y))
    text.write(picture, (box.right - 39, y), str(count), 44, IVORY if count else OAK.pale)
