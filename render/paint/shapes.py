"""Flat shapes with smooth edges."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from render.paint.geometry import Box, Spot
from render.paint.palette import Ink

FINE = 3
"""Pillow's edges are jagged, so a shape is cut this many times too large and then reduced."""
BAND = 48


class Stencil:
    """A mask just large enough for `spots` and a margin, cut in the picture's own coordinates."""

    def __init__(self, spots: Sequence[Spot], margin: float = 0, fine: int = FINE) -> None:
        xs, ys = zip(*spots, strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        self.box = Box(left, top, math.ceil(max(xs)), math.ceil(max(ys))).grown(math.ceil(margin) + 1)
        self._fine = fine
        self._sheet = Image.new("L", (self.box.width * fine, self.box.height * fine))
        self._knife = ImageDraw.Draw(self._sheet)

    def polygon(self, corners: Sequence[Spot]) -> None:
        self._knife.polygon(self._enlarged(corners), 255)

    def line(self, spots: Sequence[Spot], width: float) -> None:
        enlarged, width = self._enlarged(spots), round(width * self._fine)
        self._knife.line(enlarged, 255, width)
        for joint in enlarged:
            self._knife.circle(joint, (width - 1) / 2, 255)

    def mask(self, opacity: float = 1) -> Image.Image:
        return _faded(self._sheet.reduce(self._fine), opacity)

    def bands(self) -> Iterator[tuple[Box, Image.Image]]:
        """The mask in trimmed bands: a long thin shape is pasted much faster that way."""
        mask = self.mask()
        for y in range(0, mask.height, BAND):
            band = mask.crop((0, y, mask.width, y + BAND))
            if bounds := band.getbbox():
                yield Box(*bounds).moved(self.box.left, self.box.top + y), band.crop(bounds)

    def paint(self, picture: Image.Image, ink: Ink, opacity: float = 1) -> None:
        picture.paste(ink, self.box, self.mask(opacity))

    def _enlarged(self, spots: Sequence[Spot]) -> list[Spot]:
        return [((x - self.box.left) * self._fine, (y - self.box.top) * self._fine) for x, y in spots]


def polygon(picture: Image.Image, corners: Sequence[Spot], ink: Ink, opacity: float = 1) -> None:
    stencil = Stencil(corners)
    stencil.polygon(corners)
    stencil.paint(picture, ink, opacity)


def line(picture: Image.Image, spots: Sequence[Spot], width: float, ink: Ink) -> None:
    stencil = Stencil(spots, width / 2)
    stencil.line(spots, width)
    stencil.paint(picture, ink)


def plate(picture: Image.Image, box: Box, radius: int, ink: Ink, opacity: float = 1, rim: int = 0) -> None:
    """A rounded rectangle; only its outline when `rim` gives a width."""
    picture.paste(ink, box, rounded(box.size, radius, opacity, rim))


def disc(picture: Image.Image, centre: Spot, radius: int, ink: Ink, opacity: float = 1, rim: int = 0) -> None:
    plate(picture, Box.around(centre, 2 * radius, 2 * radius), radius, ink, opacity, rim)


def tint(picture: Image.Image, box: Box, ink: Ink, opacity: float) -> None:
    picture.paste(ink, box, Image.new("L", box.size, round(255 * opacity)))


def star(centre: Spot, radii: Sequence[float], corners: int) -> list[Spot]:
    """Corners at equal angles, clockwise from the top, that take their distances from `radii` in turn."""
    rays = ((radii[n % len(radii)], math.tau * n / corners) for n in range(corners))
    return [(centre[0] + far * math.sin(angle), centre[1] - far * math.cos(angle)) for far, angle in rays]


@lru_cache(maxsize=128)
def rounded(size: tuple[int, int], radius: int, opacity: float = 1, rim: int = 0) -> Image.Image:
    sheet = Image.new("L", (size[0] * FINE, size[1] * FINE))
    bounds = (0, 0, sheet.width - 1, sheet.height - 1)
    ImageDraw.Draw(sheet).rounded_rectangle(bounds, radius * FINE, None if rim else 255, 255, rim * FINE)
    return _faded(sheet.reduce(FINE), opacity)


def _faded(mask: Image.Image, opacity: float) -> Image.Image:
    return mask if opacity == 1 else mask.point(lambda level: level * opacity)
