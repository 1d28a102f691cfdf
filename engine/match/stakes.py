"""What is being played for, seen from the side on roll."""

from dataclasses import dataclass
from enum import StrEnum

from engine.match.terms import Scoring, Terms


class Owner(StrEnum):
    CENTRE = "centre"
    MINE = "mine"
    THEIRS = "theirs"


@dataclass(frozen=True)
class Stakes:
    terms: Terms
    away: tuple[int, int] | None = None
    """The points that I and the opponent still need; None in a single game."""
    cube: int = 1
    owner: Owner = Owner.CENTRE
    crawford: bool = False

    @property
    def turned(self) -> "Stakes":
        owner = {Owner.MINE: Owner.THEIRS, Owner.THEIRS: Owner.MINE}.get(self.owner, Owner.CENTRE)
        away = self.away and (self.away[1], self.away[0])
        return Stakes(self.terms, away, self.cube, owner, self.crawford)

    @property
    def doubled(self) -> "Stakes":
        """After I double and the opponent takes."""
        return Stakes(self.terms, self.away, 2 * self.cube, Owner.THEIRS, self.crawford)

    @property
    def has_cube(self) -> bool:
        """Whether the rules let me double."""
        return self.terms.scoring is Scoring.CUBE and not self.crawford and self.owner is not Owner.THEIRS

    @property
    def may_double(self) -> bool:
        """Whether I have the cube, and it could gain me something."""
        return self.has_cube and (self.away is None or self.away[0] > self.cube)

    def counted(self, margin: int) -> int:
        """What a win by `margin` is worth, before the cube multiplies it."""
        if self.terms.jacoby_rule and self.away is None and self.cube == 1:
            return 1
        return min(margin, self.terms.highest_margin)
