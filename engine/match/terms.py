"""What the players agree on before the first roll."""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.position import Variant

LONGEST_MATCH = 25


class Scoring(StrEnum):
    SIMPLE = "simple"
    MARS = "mars"
    CUBE = "cube"


@dataclass(frozen=True)
class Terms:
    variant: Variant
    scoring: Scoring = Scoring.MARS
    length: int = 0
    """The points that win the match; 0 for a single game."""
    koks: bool = False
    """Whether a koks counts in long nardy. In backgammon it always does."""
    crawford_rule: bool = True
    jacoby_rule: bool = False

    @property
    def highest_margin(self) -> int:
        if self.scoring is Scoring.SIMPLE:
            return 1
        return 2 if self.variant.is_long and not self.koks else 3
