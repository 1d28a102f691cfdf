"""Checkers, dice and the cube, modelled in relief and lit from the top left."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from render.paint import shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BRASS, EBONY, ON_SIDE, SIDE, Ink
from render.scene import Colour, Die

Field = NDArray[np.float64]
"""A number for each pixel of a piece."""

DIE, CUBE = 70, 56
SHADOW = 6
"""The margin around a piece that its shadow falls in."""
LAMP = np.array((-0.36, -0.52, 0.77))
GLINT = np.array((-0.2, -0.29, 0.936))
"""Halfway between the lamp and the eye."""
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def put(picture: Image.Image, piece: Image.Image, centre: Spot) -> None:
    picture.paste(piece, Box.around(centre, *piece.size), piece)


def sprite(piece: Image.Image) -> Image.Image:
    """A finished piece with its colours premultiplied, which is three times as quick to put."""
    return piece.convert("RGBa")


@lru_cache(maxsize=16)
def checker(colour: Colour, diameter: int) -> Image.Image:
    """A turned checker: a rounded rim, a groove and a shallow dish."""
    radius = np.hypot(*_grid(diameter, diameter)) / (diameter / 2)
    groove = np.exp(-(((radius - 0.66) / 0.08) ** 2))
    dish = np.minimum(radius / 0.66, 1) ** 2
    height = 0.2 * _shoulder((1 - radius) / 0.24) - 0.022 * groove + 0.07 * dish
    return _lit(SIDE[colour], height * diameter / 2, (1 - radius) * diameter / 2)


@lru_cache(maxsize=4)
def checker_on_edge(colour: Colour, thickness: int, diameter: int) -> Image.Image:
    return _block(SIDE[colour], thickness, diameter, 4)


@lru_cache(maxsize=24)
def die(colour: Colour, face: Die) -> Image.Image:
    piece = _block(SIDE[colour], DIE, DIE, 14)
    middle, apart = piece.width / 2, DIE * 0.26
    for across, down in PIPS[face.value]:
        shapes.disc(piece, (middle + across * apart, middle + down * apart), 7, ON_SIDE[colour])
    if face.used:
        piece = piece.resize((piece.width * 4 // 5, piece.height * 4 // 5), Image.Resampling.LANCZOS)
        piece.putalpha(piece.getchannel("A").point(lambda level: level * 0.45))
    return sprite(piece)


@lru_cache(maxsize=16)
def cube(value: int) -> Image.Image:
    piece = _block(BRASS, CUBE, CUBE, 9)
    text.write(piece, (piece.width / 2, piece.height / 2), str(value), 40, EBONY, room=CUBE - 4)
    return piece


def _block(ink: Ink, width: int, height: int, corner: int) -> Image.Image:
    x, y = _grid(width, height)
    beyond = np.maximum(abs(x) - width / 2 + corner, 0), np.maximum(abs(y) - height / 2 + corner, 0)
    depth = corner - np.hypot(*beyond)
    return _lit(ink, 0.4 * corner * _shoulder(depth / (0.6 * corner)), depth)


def _grid(width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's offset from the centre of a piece."""
    x, y = np.meshgrid(np.arange(width + 2.0 * SHADOW), np.arange(height + 2.0 * SHADOW))
    return x - x.mean(), y - y.mean()


def _shoulder(inward: Field) -> Field:
    """A rounded edge that rises from 0 to 1."""
    return 1 - np.power(1 - np.clip(inward, 0, 1), 2.4)


def _lit(ink: Ink, height: Field, depth: Field) -> Image.Image:
    """A glossy piece over its shadow. `depth` says how far inside the outline a pixel lies."""
    down, across = np.gradient(height)
    normal = np.dstack((-across, -down, np.ones_like(height)))
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    diffuse = 0.56 + 0.56 * (normal @ LAMP).clip(0)
    outline = 0.45 + 0.55 * (depth / 2 - 0.25).clip(0, 1)
    # Blue fades fastest, so that the shade is warm instead of grey.
    body = np.array(ink) * (diffuse * outline)[..., None] ** (0.85, 1, 1.25)
    gloss = 95 * (normal @ GLINT).clip(0)[..., None] ** 50
    cover = 255 * (depth + 0.5).clip(0, 1)
    piece = Image.fromarray(np.dstack((body + gloss, cover)).clip(0, 255).astype(np.uint8))
    shadow = Image.new("RGBA", piece.size)
    shadow.paste((0, 0, 0, 150), (0, 2), piece)
    return Image.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(1.8)), piece)
