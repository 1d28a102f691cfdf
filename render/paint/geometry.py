"""Places in a picture, in pixels from its top left."""

from typing import NamedTuple

Spot = tuple[float, float]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, centre: Spot, width: int, height: int) -> "Box":
        left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
        return cls(left, top, left + width, top + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def centre(self) -> Spot:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def at(self, across: float, down: float) -> Spot:
        """The spot that lies these fractions of the way across and down."""
        return self.left + across * self.width, self.top + down * self.height
