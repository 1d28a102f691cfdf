"""A finished picture as the bytes that are sent."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

LIMIT = 150_000
FINE, QUICK = 86, 64
"""Qualities: for a picture that is kept, and for one that is replaced at every tap."""
STEPS = (14, 6), (16, 11)
"""How coarsely brightness and colour are kept at quality 50: a first step, and its rise with frequency.

The standard tables are made for photographs. These flatter ones give the same edges in an eighth fewer bytes.
"""


def encode(picture: Image.Image, quality: int) -> bytes:
    """A JPEG of this quality, or of a lower one if that is what it takes to stay within LIMIT."""
    picture.save(memory := BytesIO(), "JPEG", qtables=_tables(quality))
    encoded = memory.getvalue()
    return encoded if len(encoded) < LIMIT or quality <= 1 else encode(picture, quality * 7 // 8)


@lru_cache(maxsize=8)
def _tables(quality: int) -> list[list[int]]:
    """Scaled as libjpeg scales its own."""
    scale = 50 / max(quality, 1) if quality < 50 else 2 - quality / 50
    frequencies = [across + down for down in range(8) for across in range(8)]
    return [
        [min(max(round(scale * (first + rise * f)), 1), 255) for f in frequencies] for first, rise in STEPS
    ]
