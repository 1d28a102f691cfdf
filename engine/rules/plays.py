"""Every distinct result of a roll, found one step at a time.

All orders of the steps are tried: under the block rule a double may work in some orders only.
"""

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled, compiled_for_batches
from engine.rules.steps import (
    BAR,
    LEGAL,
    MINE,
    OFF,
    THEIRS,
    Board,
    Boards,
    broken_rule,
    head_floor,
    make_step,
)

Indices = NDArray[np.int64]
Paths = NDArray[np.int8]
"""For each result, up to four steps as (start, die), padded with zeros."""

ROLLS = np.array([(high, low) for high in range(1, 7) for low in range(1, high + 1)])
ROLL_CHANCES = np.where(ROLLS[:, 0] == ROLLS[:, 1], 1 / 36, 2 / 36)

# Four steps of fifteen checkers pass through fewer than C(19, 4) = 3,876 boards.
_MOST_BOARDS = 4096
_BUCKETS = 1024
_KEY_WEIGHTS = np.random.default_rng(0).integers(2**63, size=(2, BAR + 1))

_Tree = tuple[Boards, Paths, Indices, NDArray[np.int16], Indices]
"""The boards reached so far, a level after another, with their paths, and a hash table that spots repeats:
each board's key, each bucket's latest board, and the one before each board in its bucket."""


@compiled
def endings(long: bool, board: Board, high: int, low: int, count: int, floor: int) -> tuple[Boards, Paths]:
    """The ways to finish a turn that has `count` steps left, as the mover sees them."""
    tree = _new_tree()
    first, last = _grow(long, tree, board, high, low, count, floor)
    return tree[0][first:last].copy(), tree[1][first:last].copy()


@compiled_for_batches
def expand(long: bool, boards: Boards, rolls: Indices) -> tuple[Boards, Indices]:
    """The results of each board with its roll, turned to the opponent, who is then on roll.

    Those of board i are `results[bounds[i]:bounds[i + 1]]`; there is always at least one.
    """
    tree = _new_tree()
    results = np.empty((32 * len(boards) + _MOST_BOARDS, 2, BAR + 1), np.int8)
    bounds = np.zeros(len(boards) + 1, np.int64)
    end = 0
    for i in range(len(boards)):
        high, low = max(rolls[i, 0], rolls[i, 1]), min(rolls[i, 0], rolls[i, 1])
        floor = head_floor(long, boards[i], high, low)
        first, last = _grow(long, tree, boards[i], high, low, 4 if high == low else 2, floor)
        if end + last - first > len(results):
            results = np.concatenate((results, results))
        for found in range(first, last):
            for point in range(BAR + 1):
                results[end, MINE, point] = tree[0][found, THEIRS, point]
                results[end, THEIRS, point] = tree[0][found, MINE, point]
            end += 1
        bounds[i + 1] = end
    return results[:end], bounds


@compiled
def best_of_each(values: NDArray[np.float64], bounds: Indices) -> Indices:
    """The index of the highest value among each board's results."""
    best = bounds[:-1].copy()
    for i in range(len(best)):
        for candidate in range(bounds[i] + 1, bounds[i + 1]):
            if values[candidate] > values[best[i]]:
                best[i] = candidate
    return best


@compiled
def _new_tree() -> _Tree:
    return (
        np.empty((_MOST_BOARDS, 2, BAR + 1), np.int8),
        np.empty((_MOST_BOARDS, 4, 2), np.int8),
        np.empty(_MOST_BOARDS, np.int64),
        np.zeros(_BUCKETS, np.int16),
        np.empty(_MOST_BOARDS, np.int64),
    )


@compiled
def _grow(
    long: bool, tree: _Tree, board: Board, high: int, low: int, count: int, floor: int
) -> tuple[int, int]:
    """Fill the tree from `board`, and return the range of it that holds the legal results."""
    for side in range(2):
        for point in range(BAR + 1):
            tree[0][0, side, point] = board[side, point]
    tree[1][0], tree[2][0] = 0, 0
    first = np.int64(0).item()  # For a literal, numba would compile `_branch` once more.
    last = first + 1
    if high != low:
        after_high = _branch(long, tree, first, last, last, last, high, first, floor)
        after_low = _branch(long, tree, first, last, after_high, after_high, low, first, floor)
        end = _branch(long, tree, last, after_high, after_low, after_low, low, last, floor)
        end = _branch(long, tree, after_high, after_low, after_low, end, high, last, floor)
        if end > after_low:
            return after_low, end
        if after_high > last:
            return last, after_high
        return (after_high, after_low) if after_low > after_high else (first, last)
    for depth in range(count):
        end = _branch(long, tree, first, last, last, last, high, depth, floor)
        if end == last:
            break
        first, last = last, end
    return first, last


@compiled
def _branch(
    long: bool, tree: _Tree, first: int, last: int, level: int, end: int, die: int, depth: int, floor: int
) -> int:
    """Add to the level `level:end` each new board one step from `first:last`, and return its new end."""
    boards, paths, keys, latest, earlier = tree
    for parent in range(first, last):
        board = boards[parent]
        for start in range(BAR, OFF, -1):
            if board[MINE, start] == 0 or broken_rule(long, board, start, die, floor) != LEGAL:
                continue
            child = boards[end]
            for side in range(2):
                for point in range(BAR + 1):
                    child[side, point] = board[side, point]
            make_step(long, child, start, die)
            landing, hits = max(start - die, OFF), child[THEIRS, BAR] - board[THEIRS, BAR]
            key = keys[parent] - _KEY_WEIGHTS[MINE, start] + _KEY_WEIGHTS[MINE, landing]
            key += hits * _KEY_WEIGHTS[THEIRS, landing]
            # Buckets are never cleared: a leftover leads to boards with other keys, or out of the level.
            bucket = key % _BUCKETS
            twin = earlier[end] = latest[bucket] if latest[bucket] < end else 0
            while twin >= level and keys[twin] != key:
                twin = earlier[twin]
            if twin < level:
                keys[end], latest[bucket] = key, end
                for step in range(4):
                    paths[end, step, 0] = start if step == depth else paths[parent, step, 0]
                    paths[end, step, 1] = die if step == depth else paths[parent, step, 1]
                end += 1
    return end
