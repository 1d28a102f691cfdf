"""Boards that cost next to nothing, for journeys that look at captions and buttons."""

import zlib
from functools import cache
from io import BytesIO

from PIL import Image

from render.board import draw_board
from render.parts.layout import HEIGHT, WIDTH

REALLY_DRAWN = 16
"""One scene in so many, so that the journeys still notice a kind of scene that cannot be drawn."""


def sketch_board(scene):
    """Like a drawing, it has the board's size and is the same only for the same scene."""
    described = repr(scene).encode()
    return _blank() + described if zlib.crc32(described) % REALLY_DRAWN else draw_board(scene)


@cache
def _blank():
    Image.new("L", (WIDTH, HEIGHT)).save(file := BytesIO(), "JPEG", optimize=True)
    return file.getvalue()
