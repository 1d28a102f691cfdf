"""A judge: an evaluator, with a quick scout that spares it the hopeless plays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled_for_batches
from engine.rules.plays import Indices
from engine.rules.steps import Boards
from engine.search.evaluator import Evaluator

Worth = NDArray[np.float32]
"""What each of the six outcomes, as the side on roll has them, is worth to the side that has just played."""

POINTS_LOST: Worth = np.array([-1, -2, -3, 1, 2, 3], np.float32)
SHORTLIST = 4


@dataclass(frozen=True)
class Judge:
    evaluate: Evaluator
    scout: Evaluator | None = None
    name: str = ""
    """Tells one net's opinions from another's."""

    def shortlist(
        self, results: Boards, bounds: Indices, worth: Worth = POINTS_LOST, behind: float = np.inf
    ) -> tuple[Boards, Indices]:
        """Cut what `expand` found down to the few likeliest results of each roll, the likeliest first.

        None is kept that trails the scout's choice by more than `behind`.
        Without a scout, all stay in their order.
        """
        if self.scout is None:
            return results, bounds
        kept, bounds = _top_of_each(self.scout(results) @ worth, bounds, behind)
        return results[kept], bounds


@compiled_for_batches
def _top_of_each(values: NDArray[np.float32], bounds: Indices, behind: float) -> tuple[Indices, Indices]:
    kept, new_bounds = np.empty(len(values), np.int64), np.zeros_like(bounds)
    end = 0
    for i in range(len(bounds) - 1):
        count = bounds[i + 1] - bounds[i]
        floor = -np.inf
        for _ in range(min(count, SHORTLIST + count // 32)):
            top = bounds[i]
            for candidate in range(bounds[i] + 1, bounds[i + 1]):
                if values[candidate] > values[top]:
                    top = candidate
            floor = max(floor, values[top] - behind)
            if values[top] < floor:
                break
            kept[end], values[top] = top, -np.inf
            end += 1
        new_bounds[i + 1] = end
    return kept[:end], new_bounds
