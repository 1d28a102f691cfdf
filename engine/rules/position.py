"""A position: where the thirty checkers stand, seen from one side."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

import numpy as np

from engine.rules import steps
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, MINE, OFF, THEIRS, Board

POINTS = range(1, HEAD + 1)

Checkers = tuple[int, ...]
"""One side's counts in its own numbering: OFF, the points 1 to 24, BAR."""


class InvalidPosition(ValueError):
    """Checkers that cannot stand like that."""


class Variant(StrEnum):
    SHORT = "short"
    LONG = "long"

    @property
    def is_long(self) -> bool:
        return self is Variant.LONG

    @property
    def other(self) -> "Variant":
        return Variant.SHORT if self.is_long else Variant.LONG

    def facing(self, point: int) -> int:
        """The other side's number for one of the 24 points."""
        return steps.facing(self.is_long, point)


@dataclass(frozen=True)
class Position:
    variant: Variant
    mine: Checkers
    theirs: Checkers

    @classmethod
    def start(cls, variant: Variant) -> Self:
        side = {HEAD: CHECKERS} if variant.is_long else {24: 2, 13: 5, 8: 3, 6: 5}
        return cls.of(variant, side, side)

    @classmethod
    def of(cls, variant: Variant, mine: Mapping[int, int], theirs: Mapping[int, int]) -> Self:
        """Check a set-up given as counts by point. Checkers not listed are borne off."""
        position = cls(variant, _checkers(mine), _checkers(theirs))
        if variant.is_long and (position.mine[BAR] or position.theirs[BAR]):
            raise InvalidPosition("long nardy has no bar")
        for point in POINTS:
            if position.mine[point] and position.theirs[variant.facing(point)]:
                raise InvalidPosition(f"both sides stand on the mover's point {point}")
        return position

    @classmethod
    def from_board(cls, variant: Variant, board: Board) -> Self:
        mine, theirs = board.tolist()
        return cls(variant, tuple(mine), tuple(theirs))

    @cached_property
    def board(self) -> Board:
        """The position for compiled code, which must not change it."""
        return np.array((self.mine, self.theirs), np.int8)

    @property
    def turned(self) -> "Position":
        """The same position seen from the other side."""
        return Position(self.variant, self.theirs, self.mine)

    @property
    def pips(self) -> int:
        return sum(point * count for point, count in enumerate(self.mine))

    @property
    def rearmost(self) -> int:
        return steps.rearmost(self.board, MINE)

    @property
    def in_contact(self) -> bool:
        return steps.in_contact(self.variant.is_long, self.board)

    @property
    def won(self) -> bool:
        return self.mine[OFF] == CHECKERS

    @property
    def is_over(self) -> bool:
        return self.won or self.turned.won

    @property
    def margin(self) -> int:
        """What the opponent would lose by if the game ended now: 1, 2 for a mars, or 3 for a koks."""
        return steps.margin(self.board, THEIRS)

    def opposing(self, point: int) -> int:
        """How many opposing checkers stand on my `point`."""
        return self.theirs[self.variant.facing(point)] if point in POINTS else 0

    def is_closed(self, point: int) -> bool:
        return self.opposing(point) >= (1 if self.variant.is_long else 2)

    @property
    def is_closed_out(self) -> bool:
        """Whether I am on the bar, and no roll can enter."""
        return bool(self.mine[BAR]) and all(map(self.is_closed, POINTS[-HOME:]))


def _checkers(counts: Mapping[int, int]) -> Checkers:
    for point, count in counts.items():
        if not OFF < point <= BAR:
            raise InvalidPosition(f"there is no point {point}")
        if count < 0:
            raise InvalidPosition(f"point {point} cannot hold {count} checkers")
    if (total := sum(counts.values())) > CHECKERS:
        raise InvalidPosition(f"a side has {total} checkers, more than {CHECKERS}")
    return (CHECKERS - total, *(counts.get(point, 0) for point in range(1, BAR + 1)))
