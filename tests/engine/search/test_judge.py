"""The scout's shortlist."""

import numpy as np
import pytest

from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.equity import equities_lost
from engine.search.judge import Judge


def shortlisted(chances, bounds, **options):
    """Each result is its own number, and the scout gives it that row of `chances`."""
    judge = Judge(None, lambda results: np.float32(chances)[results])
    kept, bounds = judge.shortlist(np.arange(len(chances)), np.array(bounds), **options)
    return [part.tolist() for part in np.split(kept, bounds[1:-1])]


def winning(*chances):
    """For the side that has played."""
    return [(1 - chance, 0, 0, chance, 0, 0) for chance in chances]


def test_each_roll_keeps_its_likeliest_results_in_order():
    assert shortlisted(winning(0.1, 0.6, 0.2, 0.5, 0.4, 0.3, 0.9), [0, 6, 7]) == [[1, 3, 4, 5], [6]]


def test_a_result_far_behind_its_own_rolls_best_is_dropped():
    assert shortlisted(winning(0.6, 0.5, 0.58, 0.1, 0.11), [0, 3, 5], behind=0.06) == [[0, 2], [4, 3]]


@pytest.mark.parametrize(("scoring", "kept"), [(Scoring.MARS, 0), (Scoring.SIMPLE, 1)])
def test_a_mars_counts_only_where_it_is_scored(scoring, kept):
    bold, safe = (0.3, 0, 0, 0, 0.7, 0), (0.2, 0, 0, 0.8, 0, 0)
    worth = equities_lost(Stakes(Terms(Variant.SHORT, scoring)))
    assert shortlisted([bold, safe], [0, 2], worth=worth, behind=0.06) == [[kept]]
