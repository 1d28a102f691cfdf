"""What the players agree on before the first roll."""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.position import Variant

LONGEST_MATCH = 25


class Scoring(StrEnum):
    SIMPLE = "simple"
    MARS = "mars"
    CUBE = "cube"


def usual_scoring(variant: Variant) -> Scoring:
    """Of a position that does not say."""
    return Scoring.MARS if variant.is_long else Scoring.CUBE


def can_have_koks(variant: Variant, scoring: Scoring) -> bool:
    """Whether the players may choose it. In backgammon it counts wherever a mars does."""
    return variant.is_long and scoring is not Scoring.SIMPLE


@dataclass(frozen=True)
class Terms:
    variant: Variant
    scoring: Scoring = Scoring.MARS
    length: int = 0
    """The points that win the match; 0 for a single game."""
    koks: bool = False
    """Whether the players chose to count a koks. It becomes False where there is no such choice."""
    crawford_rule: bool = True
    jacoby_rule: bool = False

    def __post_init__(self) -> None:
        if self.koks and not can_have_koks(self.variant, self.scoring):
            object.__setattr__(self, "koks", False)

    def can_be_crawford(self, score: tuple[int, int]) -> bool:
        """Whether one side alone needs one point, in a match with a cube."""
        return self.scoring is Scoring.CUBE and min(score) < max(score) == self.length - 1

    @property
    def highest_margin(self) -> int:
        if self.scoring is Scoring.SIMPLE:
            return 1
        return 2 if self.variant.is_long and not self.koks else 3
