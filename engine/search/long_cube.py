"""How live the cube is in long nardy, as fitted to rollouts by `tests.bench.long_cube`.

One efficiency does not fit. A cube that its owner is about to turn is nearly as good as a fully live one, and
one that is far off is worth much less. The figures here multiply the efficiency of `janowski`.
"""

import numpy as np

from engine.search.evaluator import LOSE, WIN, Chances
from engine.search.janowski import Values

WINNING = (0.0, 0.25, 0.5, 0.75, 1.0)
ALONE = (0.74, 0.97, 1.08, 1.3, 1.42)
"""Where one side alone can double, by that side's chance of WINNING."""
SHARED = 1.31
"""Where both can."""


def liveliness(chances: Chances, i_can: bool, they_can: bool) -> Values | float:
    if i_can == they_can:
        return SHARED
    first = WIN if i_can else LOSE
    winning: Values = chances[:, first : first + 3].sum(axis=1, dtype=np.float64)
    return np.interp(winning, WINNING, ALONE)
