"""A finished picture as the bytes that are sent."""

from io import BytesIO

from PIL import Image

LIMIT = 150_000
FINE, QUICK = 86, 64
"""Qualities: for a picture that is kept, and for one that is replaced at every tap."""


def encode(picture: Image.Image, quality: int) -> bytes:
    """A JPEG of this quality, or of a lower one if that is what it takes to stay within LIMIT."""
    buffer = BytesIO()
    picture.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue() if buffer.tell() < LIMIT else encode(picture, quality * 7 // 8)
