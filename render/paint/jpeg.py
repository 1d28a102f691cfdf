"""A finished picture as the bytes that are sent."""

from io import BytesIO

from PIL import Image

QUALITY = 78


def encode(picture: Image.Image) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, "JPEG", quality=QUALITY)
    return buffer.getvalue()
