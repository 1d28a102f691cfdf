"""The boards to choose from. The chat's pictures and the touch board are both made of these woods."""

from typing import NamedTuple

from render.paint.wood import HOLLY, MAPLE, OAK, STAINED, WALNUT, Wood


class Look(NamedTuple):
    frame: Wood
    """Always dark, since the points' numbers on it are pale."""
    field: Wood
    odd: Wood
    even: Wood
    """These two are the points, by Light's numbers."""
    trim: Wood


LOOKS = {
    "walnut": Look(WALNUT, MAPLE, OAK, STAINED, HOLLY),
    "ash": Look(
        frame=Wood((26, 30, 35), (64, 71, 80)),
        field=Wood((146, 152, 152), (200, 202, 196)),
        odd=Wood((50, 56, 64), (92, 100, 110)),
        even=Wood((44, 96, 140), (88, 146, 190)),
        trim=Wood((214, 218, 214), (244, 246, 242)),
    ),
    "midnight": Look(
        frame=Wood((40, 16, 16), (92, 42, 34)),
        field=Wood((10, 20, 40), (30, 50, 82)),
        odd=Wood((150, 116, 58), (206, 170, 100)),
        even=Wood((58, 92, 132), (104, 142, 182)),
        trim=Wood((196, 164, 96), (236, 208, 142)),
    ),
}
