"""A judge: an evaluator, with a quick scout that spares it the hopeless plays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled_for_batches
from engine.rules.plays import Indices
from engine.rules.steps import Boards
from engine.search.evaluator import Evaluator

POINTS_LOST = np.array([-1, -2, -3, 1, 2, 3], np.float32)
SHORTLIST = 4


@dataclass(frozen=True)
class Judge:
    evaluate: Evaluator
    scout: Evaluator | None = None
    name: str = ""
    """Tells one net's opinions from another's."""

    def shortlist(self, results: Boards, bounds: Indices) -> tuple[Boards, Indices]:
        """Cut what `expand` found down to the few likeliest results of each roll."""
        if self.scout is None:
            return results, bounds
        kept, bounds = _top_of_each(self.scout(results) @ POINTS_LOST, bounds, SHORTLIST)
        return results[kept], bounds


@compiled_for_batches
def _top_of_each(values: NDArray[np.float32], bounds: Indices, keep: int) -> tuple[Indices, Indices]:
    kept, new_bounds = np.empty(len(values), np.int64), np.zeros_like(bounds)
    end = 0
    for i in range(len(bounds) - 1):
        count = bounds[i + 1] - bounds[i]
        for _ in range(min(count, keep + count // 32)):
            top = bounds[i]
            for candidate in range(bounds[i] + 1, bounds[i + 1]):
                if values[candidate] > values[top]:
                    top = candidate
            kept[end], values[top] = top, -np.inf
            end += 1
        new_bounds[i + 1] = end
    return kept[:end], new_bounds
