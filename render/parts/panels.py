"""A side's panel: who plays it and how far it has got."""

from functools import lru_cache

from PIL import Image

from engine.rules.steps import OFF
from render.paint import pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BRASS, CLOTH, EBONY, IVORY, MIST, ON_SIDE, SIDE, SLATE, Ink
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
    tray = layout.tray(colour)
    picture.paste(_tray(tray.size, colour, scene.checkers(colour)[OFF]), tray)


def _nameplate(picture: Image.Image, scene: Scene, box: Box, colour: Colour) -> None:
    """The plate of the side on turn is lit in that side's colour."""
    light = colour is Colour.LIGHT
    player, position = (scene.light, scene.position) if light else (scene.red, scene.position.turned)
    lit, y, right = scene.turn is colour, box.centre[1], box.right - 10
    picture.paste(_plate(box.size, SIDE[colour] if lit else SLATE), box)
    token = box.left + 40, y
    shapes.disc(picture, token, TOKEN // 2 + 4, SLATE)
    pieces.put(picture, pieces.checker(colour, TOKEN), token)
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


@lru_cache(maxsize=32)
def _tray(size: tuple[int, int], colour: Colour, count: int) -> Image.Image:
    tray, box = _plate(size, EBONY).copy(), Box(0, 0, *size)
    y = box.centre[1]
    shapes.plate(tray, box, CORNER, OAK.dark, rim=4)
    piece = pieces.checker_on_edge(colour, EDGE_THICKNESS, EDGE_LENGTH)
    for index in range(count):
        pieces.put(tray, piece, (22 + index * EDGE_THICKNESS, y))
    if count:
        text.write(tray, (box.right - 39, y), str(count), 44, IVORY)
    return tray


@lru_cache(maxsize=4)
def _plate(size: tuple[int, int], ink: Ink) -> Image.Image:
    """Opaque, corners and all, because that is the quickest to paste."""
    plate = Image.new("RGB", size, CLOTH)
    shapes.plate(plate, Box(0, 0, *size), CORNER, ink)
    return plate
