"""Where everything lies in the picture of the board."""

from dataclasses import dataclass

from engine.rules.position import Variant
from engine.rules.steps import BAR, HOME, OFF
from render.paint.geometry import Box, Spot
from render.scene import Colour

WIDTH, HEIGHT = 864, 832
"""Nearly three pixels to a phone's one. The board's edges lie on JPEG's grid of 8, where they cost least."""
TITLE = (WIDTH / 2, 24)
FRAME = Box(0, 112, WIDTH, 768)
FIELD = Box(16, 160, 848, 720)
CENTRE_X, CENTRE_Y = FIELD.centre
RAIL = FIELD.top - FRAME.top

POINT_WIDTH, POINT_LENGTH = 64, 236
HALVES = (
    FIELD._replace(right=FIELD.left + HOME * POINT_WIDTH),
    FIELD._replace(left=FIELD.right - HOME * POINT_WIDTH),
)
COLUMNS = tuple(half.left + (n + 0.5) * POINT_WIDTH for half in HALVES for n in range(HOME))

CHECKER = 60
PITCH = 44
"""From one checker of a stack to the next."""
POINT_ROOM, BAR_ROOM = 5, 3
"""How many checkers are drawn; a taller stack shows its count."""
BAR_GAP = 92

PANEL_TOP = {Colour.RED: 52, Colour.LIGHT: 772}
PANEL_HEIGHT, PANEL_MARGIN, TRAY_WIDTH = 56, 8, 272

UP, DOWN = -1, 1


@dataclass(frozen=True)
class BoardLayout:
    """Finds each side's points, given in that side's own numbering."""

    variant: Variant
    mirrored: bool

    def column(self, colour: Colour, point: int) -> float:
        if point == BAR:
            return CENTRE_X
        point = self._lights(colour, point)
        row = len(COLUMNS)
        x = COLUMNS[point - row - 1 if point > row else row - point]
        return WIDTH - x if self.mirrored else x

    def row(self, colour: Colour, point: int) -> int:
        """UP or DOWN from the middle. Checkers on the bar wait beside the row that they enter."""
        return UP if self._lights(colour, min(point, BAR - 1)) > len(COLUMNS) else DOWN

    def slot(self, colour: Colour, point: int, count: int) -> Spot:
        """The centre of the last checker drawn in a stack of `count`."""
        if point == OFF:
            return self.tray(colour).centre
        rise = (min(max(count, 1), room(point)) - 1) * PITCH
        from_middle = BAR_GAP + rise if point == BAR else (FIELD.height - CHECKER) / 2 - 2 - rise
        return self.column(colour, point), CENTRE_Y + self.row(colour, point) * from_middle

    def number(self, colour: Colour, point: int) -> Spot:
        return self.column(colour, point), CENTRE_Y + self.row(colour, point) * (FIELD.height + RAIL) / 2

    def tray(self, colour: Colour) -> Box:
        """At the end of a side's panel that adjoins its home."""
        left = WIDTH - PANEL_MARGIN - TRAY_WIDTH if self.home_is_right(colour) else PANEL_MARGIN
        return _panel(colour, left, TRAY_WIDTH)

    def nameplate(self, colour: Colour) -> Box:
        left = PANEL_MARGIN if self.home_is_right(colour) else TRAY_WIDTH + 2 * PANEL_MARGIN
        return _panel(colour, left, WIDTH - TRAY_WIDTH - 3 * PANEL_MARGIN)

    def home_half(self, colour: Colour) -> Box:
        left, right = HALVES
        return right if self.home_is_right(colour) else left

    def home_is_right(self, colour: Colour) -> bool:
        return self.column(colour, HOME) > CENTRE_X

    def _lights(self, colour: Colour, point: int) -> int:
        return point if colour is Colour.LIGHT else self.variant.facing(point)


def room(point: int) -> int:
    return BAR_ROOM if point == BAR else POINT_ROOM


def _panel(colour: Colour, left: int, width: int) -> Box:
    return Box(left, PANEL_TOP[colour], left + width, PANEL_TOP[colour] + PANEL_HEIGHT)
