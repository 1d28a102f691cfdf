"""From a position's chances to its value, at given stakes.

A value is in points in a single game, and in a match runs from -1 (lost) to 1 (won), so the opponent's is
always its negative. An equity is a value scaled so that a single win is 1 and a single loss -1.
"""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.match.stakes import Owner, Stakes
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search import janowski, long_cube
from engine.search.evaluator import LOSE, WIN, Chances
from engine.search.janowski import Values

REDOUBLES = 5
"""How many turns of the cube are looked ahead."""

# How games end between equal players: a single win, a mars, a koks.
MARGINS = {Variant.SHORT: (0.73, 0.26, 0.01), Variant.LONG: (0.765, 0.135, 0.1)}
_KAZAROSS = np.loadtxt(Path(__file__).with_name("kazaross-xg2.txt"))


def rolling_values(chances: Chances, efficiency: Values, stakes: Stakes) -> Values:
    """The values for the side on roll if it does not double now."""
    values, uses = ladder(stakes)
    mine, theirs = stakes.owner is not Owner.THEIRS, stakes.owner is not Owner.MINE
    if stakes.terms.variant.is_long:
        efficiency = efficiency * long_cube.liveliness(chances, mine and uses[0, 0], theirs and uses[0, 1])
    return janowski.interpolate(chances, efficiency, values, uses, mine, theirs)


def equity_of(values: Values, stakes: Stakes) -> Values:
    return 1 + (values - float(payoffs(stakes)[WIN])) / unit_of(stakes)


def unit_of(stakes: Stakes) -> float:
    """The value of one point of equity."""
    return float(payoffs(stakes)[WIN] - payoffs(stakes)[LOSE]) / 2


@lru_cache(maxsize=4096)
def equities_lost(stakes: Stakes) -> NDArray[np.float32]:
    """The opponent's equity in each of the six ways for the game to end."""
    return -equity_of(payoffs(stakes), stakes).astype(np.float32)


@lru_cache(maxsize=4096)
def payoffs(stakes: Stakes) -> Values:
    """The value of each of the six ways for the game to end."""
    points = [stakes.cube * stakes.counted(margin) for margin in (1, 2, 3)]
    if stakes.away is None:
        return np.array(points + [-lost for lost in points], np.float64)
    mine, theirs = stakes.away
    scores = [(mine - won, theirs) for won in points] + [(mine, theirs - lost) for lost in points]
    no_crawford_game = 1 in stakes.away or not stakes.terms.crawford_rule
    return np.array(
        [score_value(replace(stakes.terms, length=0), *away, no_crawford_game) for away in scores]
    )


@lru_cache(maxsize=4096)
def ladder(stakes: Stakes) -> tuple[Values, NDArray[np.bool_]]:
    """For this cube and each higher one: the payoffs, and whether each side would have a use for it."""
    rungs = [replace(stakes, cube=stakes.cube << k, owner=Owner.CENTRE) for k in range(REDOUBLES + 1)]
    uses = [(rung.may_double, rung.turned.may_double) for rung in rungs[:-1]] + [(False, False)]
    return np.array([payoffs(rung) for rung in rungs]), np.array(uses)


@cache
def score_value(terms: Terms, mine: int, theirs: int, no_crawford_game: bool) -> float:
    """The match equity table: the value of a score between games."""
    if min(mine, theirs) <= 0:
        return 1.0 if mine <= 0 else -1.0
    if mine <= theirs:
        return 0.0 if mine == theirs else -score_value(terms, theirs, mine, no_crawford_game)
    doubled_at_once = theirs == 1 and no_crawford_game and terms.scoring is Scoring.CUBE
    if terms.variant is Variant.SHORT and terms.scoring is Scoring.CUBE:
        return 2 * float(_KAZAROSS[-1, mine - 1] if doubled_at_once else _KAZAROSS[mine - 1, theirs - 1]) - 1
    stakes = Stakes(terms, (mine, theirs), crawford=theirs == 1 and not doubled_at_once)
    even = np.array([[share / 2 for share in MARGINS[terms.variant]] * 2], np.float32)
    efficiency = np.array([janowski.IN_CONTACT])
    return float(rolling_values(even, efficiency, stakes.doubled if doubled_at_once else stakes)[0])
