"""Games of long nardy with what every roll would have led to, so that any cube can be tried on them.

The checkers are played at depth 0 without a cube. All is seen from the side on roll.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.rules.plays import ROLL_CHANCES, ROLLS
from engine.rules.position import Position, Variant
from engine.rules.steps import CHECKERS, OFF, THEIRS
from engine.search.equity import payoffs, rolling_values
from engine.search.evaluator import WIN, for_opponent
from engine.search.janowski import efficiencies
from engine.search.lookahead import Lookahead
from engine.trials import ROUNDING, dice_for

HIGHEST_CUBE = 16
"""A game that reaches it ends with the referee's opinion."""
SLICE = 48


@dataclass(frozen=True)
class Recorded:
    going_on: np.ndarray
    """Which games still last. The other arrays have a row for each such turn."""
    boards: np.ndarray
    chances: np.ndarray
    rolls: np.ndarray
    results: np.ndarray
    """By roll, as the opponent then sees them."""
    result_chances: np.ndarray

    @classmethod
    def of(cls, judge, games, seed, koks=False):
        """They begin after the opening roll, which is no double and meets no cube."""
        lookahead, stakes, turns = Lookahead(judge, True), Stakes(Terms(Variant.LONG, koks=koks)), []
        opened = lookahead.best_results(Position.start(Variant.LONG).board[None], stakes, is_last=True)[0]
        boards, going_on = np.resize(opened[ROLLS[:, 0] != ROLLS[:, 1]], (games, 2, 26)), np.ones(games, bool)
        for rolls in dice_for(games, seed):
            slices = np.split(boards, range(SLICE, len(boards), SLICE))
            found = zip(*(lookahead.best_results(some, stakes, is_last=True) for some in slices), strict=True)
            results, chances = (np.concatenate(each) for each in found)
            results, chances = results.reshape(-1, len(ROLLS), 2, 26), chances.reshape(-1, len(ROLLS), 6)
            turns.append(
                (going_on[None].copy(), boards, judge.evaluate(boards), rolls[going_on], results, chances)
            )
            boards = results[np.arange(len(boards)), rolls[going_on]]
            lasts = boards[:, THEIRS, OFF] < CHECKERS
            boards, going_on[going_on.copy()] = boards[lasts], lasts
            if not len(boards):
                break
        return cls(*map(np.concatenate, zip(*turns, strict=True)))

    @property
    def is_first_sides(self):
        """Whether the first side, the one on roll at the first recorded turn, is on roll."""
        return self.going_on.nonzero()[0] % 2 == 0

    def by_turn(self, rows):
        table = np.zeros((*self.going_on.shape, *rows.shape[1:]))
        table[self.going_on] = rows
        return table

    def mean_and_actual(self, by_roll):
        return np.moveaxis(by_roll, 1, -1) @ ROLL_CHANCES, by_roll[np.arange(len(self.rolls)), self.rolls]

    def rolled_out_chances(self):
        """How each turn's game ended, less the luck of the rolls from there on."""
        mean, actual = map(self.by_turn, self.mean_and_actual(for_opponent(self.result_chances)))
        for turn in reversed(range(len(mean) - 1)):
            mean[turn] += self.going_on[turn + 1, :, None] * (for_opponent(mean[turn + 1]) - actual[turn])
        return mean[self.going_on]


class CubePlayer:
    """The engine's handling of the cube, on recorded games."""

    def __init__(self, games, depth):
        self._games, self._depth, self._firsts = games, depth, games.is_first_sides
        self._efficiency = efficiencies(True, games.boards)
        self._result_efficiency = efficiencies(True, games.results.reshape(-1, 2, 26)).reshape(-1, len(ROLLS))
        self.expected = cache(self._expected)

    def decisions(self, side, stakes):
        """For the turns of `side`, whose stakes these are: whether to double, and whether to take."""
        rows = self._firsts == (side == 0)
        no_double, take = (self._rolling(side, rows, cube) for cube in (stakes, stakes.doubled))
        cash = payoffs(stakes)[WIN]
        return np.minimum(take, cash) > no_double + ROUNDING, take < cash

    def _rolling(self, side, rows, stakes):
        if self._depth:
            return self.expected(side, stakes)[0]
        return rolling_values(self._games.chances[rows], self._efficiency[rows], stakes)

    def _expected(self, side, stakes):
        """For the turns of `side`: its mean value over the rolls, and that after the roll that came."""
        rows, theirs = self._firsts == (side == 0), stakes.turned
        known = self._games.result_chances[rows].reshape(-1, 6), self._result_efficiency[rows].ravel()
        values = rolling_values(*known, theirs)
        if theirs.may_double:
            values = np.maximum(
                values, np.minimum(rolling_values(*known, theirs.doubled), payoffs(theirs)[WIN])
            )
        by_roll = -values.reshape(-1, len(ROLLS))
        return by_roll @ ROLL_CHANCES, by_roll[np.arange(len(by_roll)), self._games.rolls[rows]]


def rolled_out(games, players, referee):
    """A function of the first side's stakes: by turn and game, the value of rolling then, less the luck.

    The two `players` handle the cube from there on. `referee` only measures the luck.
    """
    firsts = games.is_first_sides

    def by_turn(first, second):
        rows = np.zeros(len(firsts))
        rows[firsts], rows[~firsts] = first, second
        return games.by_turn(rows)

    @cache
    def values(stakes):
        """Those of rolling, and those before the cube, for the side on roll."""
        own = stakes, stakes.turned
        mean, actual = map(by_turn, *(referee.expected(side, own[side]) for side in (0, 1)))
        if stakes.cube >= HIGHEST_CUBE:
            return mean, mean
        doubles, doubled = [0, 0], [0, 0]
        for side, cube in enumerate(own):
            if cube.may_double:
                doubles[side] = players[side].decisions(side, cube)[0]
                taken = values(cube.doubled.turned if side else cube.doubled)[0][games.going_on]
                takes = players[1 - side].decisions(side, cube)[1]
                doubled[side] = np.where(takes, taken[firsts == (side == 0)], payoffs(cube)[WIN])
        is_doubled, before = by_turn(*doubles) > 0, by_turn(*doubled)
        for turn in reversed(range(len(mean))):
            if turn + 1 < len(mean):
                mean[turn] -= games.going_on[turn + 1] * (before[turn + 1] + actual[turn])
            before[turn] = np.where(is_doubled[turn], before[turn], mean[turn])
        return mean, before

    return lambda stakes, before_cube=False: values(stakes)[before_cube]
