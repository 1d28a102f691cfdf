"""Duels with mirrored dice."""

from itertools import islice
from random import Random

import pytest

from engine.duel import DuelScore, Estimate, Pair, duel
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.search.players import Easy, Medium, Searcher


def standing(variant, first, second, pairs, referee=None):
    return DuelScore.of(list(islice(duel(Terms(variant), first, second, 1, referee), pairs)))


def test_an_estimate_carries_the_standard_error_of_its_mean():
    assert Estimate.of([1, 3]) == Estimate(2, 1)


def test_a_player_ties_with_itself_exactly(judges):
    pairs = duel(Terms(Variant.SHORT), Medium(), Medium(), 1, judges(Variant.SHORT))
    assert next(pairs) == Pair(0.5, 0, 0)


@pytest.mark.parametrize("variant", Variant)
def test_medium_beats_easy(variant):
    assert standing(variant, Medium(), Easy(Random(1)), 15).wins.mean >= 0.85


def test_the_better_player_leads_once_the_luck_is_taken_away(judges):
    judge = judges(Variant.SHORT)
    assert standing(Variant.SHORT, Searcher(judge), Medium(), 4, judge).adjusted.mean > 0


def test_taking_the_luck_away_narrows_the_error(judges):
    judge = judges(Variant.SHORT)
    # Both play well, so that the noise is the dice's and not their blunders'.
    result = standing(Variant.SHORT, Searcher(judge, 1), Searcher(judge), 8, judge)
    assert result.adjusted.error < result.points.error / 2
