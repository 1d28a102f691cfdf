"""Reading a drawn picture back."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageChops

from render.paint.geometry import Box


def decoded(jpeg):
    return Image.open(BytesIO(jpeg))


def patch(picture, centre, side=12):
    return picture.crop(Box.around(centre, side, side))


def where(picture, ink, tolerance=28):
    """The x and the y of every pixel that shows this ink."""
    return np.nonzero(abs(np.asarray(picture, np.int16) - ink).max(axis=2) <= tolerance)[::-1]


def area(picture, ink):
    return len(where(picture, ink)[0])


def grey(picture):
    return np.asarray(picture.convert("L")).mean()


def differ(one, other):
    return abs(np.asarray(one, np.int16) - np.asarray(other, np.int16)).max() > 60


def changed(one, other):
    """The box around everything that differs."""
    return Box(*ImageChops.difference(one, other).convert("L").point(lambda level: level > 60).getbbox())
