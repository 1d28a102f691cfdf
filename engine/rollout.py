"""Rollouts: judging plays by playing them out many times, cubeless, with the luck taken away."""

import numpy as np

from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices, best_of_each, expand
from engine.rules.steps import CHECKERS, HOME, OFF, THEIRS, Boards
from engine.search.equity import payoffs
from engine.search.janowski import Values
from engine.search.judge import Judge

_THROWS = np.repeat(np.arange(len(ROLLS)), np.rint(36 * ROLL_CHANCES).astype(int))
"""The row of ROLLS for each of the 36 throws."""


def roll_out(
    judge: Judge, terms: Terms, results: Boards, trials: int, turns: int, random: np.random.Generator
) -> Values:
    """The mover's points after each result of a turn, by result and trial.

    A trial has the same dice for every result, and each 36 trials open with each throw once.
    One that is still open after `turns` turns ends with the judge's opinion.
    """
    player = _Player(judge, terms)
    boards = np.repeat(results[:, ::-1], trials, axis=0)
    going_on = np.arange(len(boards))
    points, sign = np.zeros(len(boards)), -1
    throws = np.resize(random.permutation(_THROWS), trials)
    for _ in range(turns):
        known = _is_known(boards)
        if known.all():
            break
        if known.any():
            points[going_on[known]] += sign * player.value(boards[known])
        boards, going_on = boards[~known], going_on[~known]
        rolls = throws[going_on % trials]
        points[going_on] -= sign * player.luck(boards, rolls)
        boards = player.best(boards, rolls)[0]
        throws, sign = random.choice(_THROWS, trials), -sign
    points[going_on] += sign * player.value(boards)
    return points.reshape(len(results), trials)


def _is_known(boards: Boards) -> np.ndarray:
    """Whether the game is over, or in the bear-off table."""
    return np.asarray((boards[:, THEIRS, OFF] == CHECKERS) | ~boards[:, :, HOME + 1 :].any(axis=(1, 2)))


class _Player:
    """Plays at depth 0 on many boards at once. Rolls are rows of ROLLS, and values the side's on roll."""

    def __init__(self, judge: Judge, terms: Terms) -> None:
        self._judge, self._long, self._payoffs = judge, terms.variant.is_long, payoffs(Stakes(terms))

    def value(self, boards: Boards) -> Values:
        return np.asarray(self._judge.evaluate(boards) @ self._payoffs)

    def best(self, boards: Boards, rolls: Indices) -> tuple[Boards, Values]:
        results, bounds = self._judge.shortlist(*expand(self._long, boards, ROLLS[rolls]))
        values = -self.value(results)
        best = best_of_each(values, bounds)
        return results[best], values[best]

    def luck(self, boards: Boards, rolls: Indices) -> Values:
        distinct, rows = np.unique(boards, axis=0, return_inverse=True)
        by_roll = np.column_stack(
            [self.best(distinct, np.full(len(distinct), roll))[1] for roll in range(len(ROLLS))]
        )[rows.ravel()]
        return np.asarray(by_roll[np.arange(len(boards)), rolls] - by_roll @ ROLL_CHANCES)
