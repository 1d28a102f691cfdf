"""Veneers: wood grain grown from noise, the same in every run."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from render.paint.geometry import Box
from render.paint.palette import Ink

SHEET = 1280
"""The side of the square that all veneers are cut from."""
STRIP = 80
"""The rows that are grown at once. All of them would take 25 MB, which the process would keep."""


class Wood(NamedTuple):
    dark: Ink
    pale: Ink

    @property
    def middle(self) -> Ink:
        red, green, blue = ((dark + pale) // 2 for dark, pale in zip(self.dark, self.pale, strict=True))
        return red, green, blue


MAPLE = Wood((184, 138, 84), (226, 188, 132))
WALNUT = Wood((46, 26, 16), (104, 64, 38))
OAK = Wood((116, 72, 38), (170, 116, 66))
STAINED = Wood((40, 84, 88), (76, 128, 126))
HOLLY = Wood((222, 196, 148), (250, 232, 192))


def veneer(wood: Wood, box: Box, lying: bool = False) -> Image.Image:
    """The piece of the sheet under `box`. Its grain runs up and down, or sideways when `lying`."""
    if lying:
        turned = Box(box.top, box.left, box.bottom, box.right)
        return veneer(wood, turned).transpose(Image.Transpose.TRANSPOSE)
    return ImageOps.colorize(grain().crop(box), wood.dark, wood.pale)


@lru_cache(maxsize=1)
def grain() -> Image.Image:
    """In grey: how pale the wood is at each place."""
    return Image.fromarray(np.vstack([_strip(top) for top in range(0, SHEET, STRIP)]))


def _strip(top: int) -> NDArray[np.uint8]:
    def noise(across: int, down: int) -> NDArray[np.float32]:
        """Smooth noise from 0 to 1 that changes this many times across and down the sheet."""
        knots = Image.fromarray(np.random.default_rng(across).random((down, across), np.float32))
        box = 0, down * top / SHEET, across, down * (top + STRIP) / SHEET
        return np.asarray(knots.resize((SHEET, STRIP), Image.Resampling.BICUBIC, box))

    rings = np.arange(SHEET, dtype=np.float32) / 6 + 14 * noise(11, 4) + 1.5 * noise(50, 12)
    paleness = 0.06 * np.sin(rings) + 0.24 * noise(24, 3) + 0.1 * noise(130, 8) + 0.38
    return np.asarray(255 * paleness.clip(0, 1), np.uint8)
