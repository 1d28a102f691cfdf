"""Everything that one picture of the board shows."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.rules.position import Checkers, Position
from render.people import PictureOfPeople


class Colour(Enum):
    LIGHT = auto()
    RED = auto()


@dataclass(frozen=True)
class PlayerPanel:
    name: str
    score: int | None = None
    """None outside a match."""


@dataclass(frozen=True)
class Die:
    value: int
    used: bool = False


@dataclass(frozen=True)
class CubeLook:
    value: int
    owner: Colour | None


class ArrowKind(Enum):
    LAST = auto()
    """Blue, drawn on the position after the play."""
    PLAYED = auto()
    """Orange and dashed, drawn on the position before the play."""
    BEST = auto()
    """Green, drawn on the position before the play."""


@dataclass(frozen=True)
class Arrow:
    """A step in its colour's own numbering, where 25 is the bar and 0 the tray."""

    colour: Colour
    start: int
    end: int
    kind: ArrowKind = ArrowKind.LAST


@dataclass(frozen=True)
class Scene(PictureOfPeople):
    position: Position
    """`mine` are the light checkers."""
    light: PlayerPanel
    red: PlayerPanel
    numbers: tuple[int, ...]
    """`numbers[p - 1]` is printed at Light's point p."""
    turn: Colour | None = None
    """Whose dice these are. `movable`, `chosen`, `targets` and `crossed` are in this side's numbering."""
    dice: tuple[Die, ...] = ()
    cube: CubeLook | None = None
    title: str = ""
    banner: str = ""
    """Laid across the middle of the board, in place of the dice."""
    mirrored: bool = False
    """Light's home is at the bottom left."""
    look: str = "walnut"
    """One of `LOOKS`."""
    tray_name: str = ""
    """Written in an empty tray."""
    arrows: tuple[Arrow, ...] = ()
    movable: frozenset[int] = frozenset()
    chosen: int | None = None
    targets: frozenset[int] = frozenset()
    crossed: frozenset[int] = frozenset()

    @property
    def mover(self) -> Colour:
        """The side on turn, or Light when nobody is."""
        return self.turn or Colour.LIGHT

    def checkers(self, colour: Colour) -> Checkers:
        return self.position.mine if colour is Colour.LIGHT else self.position.theirs
