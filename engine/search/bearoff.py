"""The one-sided bear-off table: how many rolls each of the 54,264 home positions needs."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled, compiled_for_batches
from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices
from engine.rules.steps import BAR, CHECKERS, HOME, LEGAL, MINE, OFF, Board, Boards, broken_rule, make_step

Table = NDArray[np.float32]
"""By `rank`, the chance of needing exactly 0, 1, 2… rolls."""

MOST_ROLLS = 32
_RANKS = np.array([[comb(count + k, k + 1) for count in range(CHECKERS + 1)] for k in range(HOME)])


@cache
def tables() -> tuple[Table, Table]:
    """The rolls needed to bear off all the checkers, and to bear off the first."""
    totals = np.fromiter(combinations_with_replacement(range(CHECKERS + 1), HOME), (np.int8, HOME))
    boards = np.zeros((len(totals), 2, BAR + 1), np.int8)
    boards[:, MINE, HOME:OFF:-1] = np.diff(totals, prepend=0)
    boards[:, MINE, OFF] = CHECKERS - totals[:, -1]
    successors, off = _successors(boards)
    return _solve(successors, off == CHECKERS), _solve(successors, off > 0)


@compiled
def rank(board: Board, side: int) -> int:
    """A side's row in the tables. Every step lowers it."""
    row = checkers = 0
    for k in range(HOME):
        checkers += board[side, HOME - k]
        row += _RANKS[k, checkers]
    return row


@compiled
def _successors(boards: Boards) -> tuple[NDArray[np.int32], Indices]:
    """By rank: where each die leads from each point (-1 where it may not be played), and the checkers off."""
    successors = np.full((len(boards), HOME + 1, HOME), -1, np.int32)
    off = np.zeros(len(boards), np.int64)
    for board in boards:
        row = rank(board, MINE)
        off[row] = board[MINE, OFF]
        for die in range(1, 7):
            for start in range(1, HOME + 1):
                if broken_rule(False, board, start, die, 0) == LEGAL:
                    make_step(False, board, start, die)
                    successors[row, die, start - 1] = rank(board, MINE)
                    board[MINE, start] += 1
                    board[MINE, max(start - die, OFF)] -= 1
    return successors, off


@compiled_for_batches
def _solve(successors: NDArray[np.int32], done: NDArray[np.bool_]) -> Table:
    """Play every roll so as to be `done` in the fewest rolls on average."""
    table = np.zeros((len(done), MOST_ROLLS), np.float32)
    mean = np.zeros(len(done))
    best = np.empty((len(done), 7, 5), np.int32)  # The best row after 0 to 4 steps of a die.
    for row in range(len(done)):
        best[row] = row
        if done[row]:
            table[row, 0] = 1
            continue
        mean[row] = np.inf
        for die in range(1, 7):
            for count in range(1, 5):
                for after in successors[row, die]:
                    if after >= 0 and mean[best[after, die, count - 1]] < mean[best[row, die, count]]:
                        best[row, die, count] = best[after, die, count - 1]
        rolls = 1.0
        for roll in range(len(ROLLS)):
            high, low = ROLLS[roll, 0], ROLLS[roll, 1]
            result = best[row, high, 4] if high == low else row
            for first, second in ((high, low), (low, high)):
                for after in successors[row, first]:
                    if after >= 0 and mean[best[after, second, 1]] < mean[result]:
                        result = best[after, second, 1]
            rolls += ROLL_CHANCES[roll] * mean[result]
            for needed in range(1, MOST_ROLLS):
                table[row, needed] += ROLL_CHANCES[roll] * table[result, needed - 1]
        mean[row] = rolls
    return table
