"""A side's panel: who plays it and how far it has got."""

from functools import lru_cache

from PIL import Image

from engine.rules.steps import OFF
from render.paint import pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BRASS, CLOTH, EBONY, IVORY, MIST, ON_SIDE, SIDE, SLATE, Ink
from render.paint.wood import OAK
from render.parts.layout import BoardLayout
from render.scene import Colour, Scene

CORNER = 12
TOKEN = 40
PIPS_WIDTH, SCORE_WIDTH = 116, 64
EDGE_THICKNESS, EDGE_LENGTH = 13, 40
"""A borne-off checker, which stands on its edge."""


def draw_panel(picture: Image.Image, scene: Scene, layout: BoardLayout, colour: Colour) -> None:
    _nameplate(picture, scene, layout.nameplate(colour), colour)
    tray = layout.tray(colour)
    picture.paste(_tray(tray.size, colour, scene.checkers(colour)[OFF], scene.tray_name), tray)


def _nameplate(picture: Image.Image, scene: Scene, box: Box, colour: Colour) -> None:
    """The plate of the side on turn is lit in that side's colour."""
    light = colour is Colour.LIGHT
    player, position = (scene.light, scene.position) if light else (scene.red, scene.position.turned)
    lit, y = scene.turn is colour, box.centre[1]
    picture.paste(_blank_nameplate(box.size, colour, lit, player.score), box)
    left, flag = box.left + 64, box.left + _flag_place(box.width, player.score)
    text.write(picture, (flag + 38, y), str(position.pips), 32, ON_SIDE[colour] if lit else MIST, text.LEFT)
    ink = ON_SIDE[colour] if lit else IVORY
    text.write(picture, (left, y), player.name, 37, ink, text.LEFT, flag - left - 12)


@lru_cache(maxsize=24)
def _blank_nameplate(size: tuple[int, int], colour: Colour, lit: bool, score: int | None) -> Image.Image:
    plate, box = _plate(size, SIDE[colour] if lit else SLATE), Box(0, 0, *size)
    y = box.centre[1]
    shapes.disc(plate, (32, y), TOKEN // 2 + 3, SLATE)
    pieces.put(plate, pieces.checker(colour, TOKEN), (32, y))
    _flag(plate, (_flag_place(box.width, score), y), ON_SIDE[colour] if lit else MIST)
    if score is not None:
        badge = Box.around((box.right - 8 - SCORE_WIDTH / 2, y), SCORE_WIDTH, box.height - 12)
        shapes.plate(plate, badge, 8, EBONY)
        shapes.plate(plate, badge, 8, BRASS, rim=2)
        text.write(plate, badge.centre, str(score), 37, BRASS, room=SCORE_WIDTH - 8)
    return plate


def _flag_place(width: int, score: int | None) -> int:
    return width - PIPS_WIDTH - (0 if score is None else SCORE_WIDTH + 8)


def _flag(picture: Image.Image, spot: Spot, ink: Ink) -> None:
    """A chequered flag stands before the pip count: the distance to the finish."""
    x, y, square = round(spot[0]), round(spot[1]) - 14, 7
    picture.paste(ink, (x, y, x + 3, y + 29))
    for across in range(4):
        for down in range(across % 2, 3, 2):
            left, top = x + 3 + across * square, y + down * square
            picture.paste(ink, (left, top, left + square, top + square))


@lru_cache(maxsize=32)
def _tray(size: tuple[int, int], colour: Colour, count: int, name: str) -> Image.Image:
    tray, box = _plate(size, EBONY), Box(0, 0, *size)
    y = box.centre[1]
    shapes.plate(tray, box, CORNER, OAK.dark, rim=2)
    piece = pieces.checker_on_edge(colour, EDGE_THICKNESS, EDGE_LENGTH)
    for index in range(count):
        pieces.put(tray, piece, (18 + index * EDGE_THICKNESS, y))
    if count:
        text.write(tray, (box.right - 33, y), str(count), 37, IVORY)
    else:
        text.write(tray, box.centre, name, 28, OAK.pale, room=box.width - 24)
    return tray


def _plate(size: tuple[int, int], ink: Ink) -> Image.Image:
    """Opaque, corners and all, because that is the quickest to paste."""
    plate = Image.new("RGB", size, CLOTH)
    shapes.plate(plate, Box(0, 0, *size), CORNER, ink)
    return plate
