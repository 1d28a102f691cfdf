"""The inks that the pictures share."""

from render.scene import Colour

Ink = tuple[int, int, int]

WHITE = (255, 255, 255)
CLOTH = (21, 29, 32)
SLATE = (35, 46, 50)
MIST = (164, 176, 176)
EBONY = (32, 20, 14)
IVORY = (250, 242, 222)
CRIMSON = (184, 26, 36)
CORAL = (246, 88, 84)
BRASS = (222, 182, 106)
YELLOW = (255, 220, 70)
ORANGE = (255, 146, 24)
GREEN = (10, 158, 78)
LIME = (96, 240, 132)
BLUE = (84, 184, 255)
VIOLET = (214, 120, 255)

SIDE = {Colour.LIGHT: IVORY, Colour.RED: CRIMSON}
ON_SIDE = {Colour.LIGHT: EBONY, Colour.RED: WHITE}
"""What can be read on a side's ink."""
SIDE_LINE = {Colour.LIGHT: IVORY, Colour.RED: CORAL}
"""A side's ink for thin lines on a dark ground."""
