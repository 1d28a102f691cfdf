"""Janowski's model of the cube: a position is worth something between a dead cube and a fully live one."""

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled
from engine.rules.steps import BAR, MINE, Boards, in_contact
from engine.search.evaluator import LOSE, WIN, Chances

Values = NDArray[np.float64]

IN_CONTACT = 0.68


@compiled
def efficiencies(long: bool, boards: Boards) -> Values:
    """How live the cube is. In a race it dies as the end comes near, and with the last roll it is dead."""
    result = np.full(len(boards), IN_CONTACT)
    for i in range(len(boards)):
        if not in_contact(long, boards[i]):
            pips = 0
            for point in range(1, BAR):
                pips += point * boards[i, MINE, point]
            result[i] = min(max(0.55 + pips / 800, 0.6), 0.7, max(pips - 6, 0) / 20)
    return result


@compiled
def interpolate(
    chances: Chances, efficiency: Values, payoffs: Values, uses: NDArray[np.bool_], mine: bool, theirs: bool
) -> Values:
    """`payoffs` and `uses` have a row for the present cube and for each higher one.

    `mine` and `theirs` say who has access to the present one. With a live cube the value is a broken line
    over the winning chance: from a certain loss to where they cash, to where I cash, to a certain win.
    """
    values = np.empty(len(chances))
    for i in range(len(chances)):
        row = chances[i]
        winning = min(max(np.float64(row[WIN] + row[WIN + 1] + row[WIN + 2]), 0.0), 1.0)
        low = high = (0.0, 0.0)
        won = lost = 0.0
        for rung in range(len(payoffs) - 1, -1, -1):
            payoff = payoffs[rung]
            i_cash = (_crossing(low, (1.0, won), payoff[WIN]), payoff[WIN])
            they_cash = (_crossing((0.0, lost), high, payoff[LOSE]), payoff[LOSE])
            won, lost = _mean(row, payoff, WIN), _mean(row, payoff, LOSE)
            high = i_cash if uses[rung, 0] and (mine or rung > 0) else (1.0, won)
            low = they_cash if uses[rung, 1] and (theirs or rung > 0) else (0.0, lost)
        if winning <= low[0]:
            live = _along((0.0, lost), low, winning)
        else:
            live = _along(low, high, winning) if winning < high[0] else _along(high, (1.0, won), winning)
        dead = lost + winning * (won - lost)
        certain = winning == 0 or winning == 1
        values[i] = dead if certain else dead + efficiency[i] * (live - dead)
    return values


@compiled
def _mean(row: Chances, payoff: Values, first: int) -> float:
    """The mean payoff of the three wins, or of the three losses."""
    total = row[first] + row[first + 1] + row[first + 2]
    extra = row[first + 1] * (payoff[first + 1] - payoff[first]) + row[first + 2] * (
        payoff[first + 2] - payoff[first]
    )
    return float(payoff[first] + extra / max(total, 1e-9))


@compiled
def _crossing(left: tuple[float, float], right: tuple[float, float], value: float) -> float:
    return left[0] + (right[0] - left[0]) * (value - left[1]) / max(right[1] - left[1], 1e-12)


@compiled
def _along(left: tuple[float, float], right: tuple[float, float], winning: float) -> float:
    return left[1] + (right[1] - left[1]) * (winning - left[0]) / max(right[0] - left[0], 1e-12)
