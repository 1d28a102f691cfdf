"""Every order in which a turn's steps can be made, for a board that knows no rules."""

from itertools import pairwise

from engine.compiled import compiled
from engine.rules.plays import endings
from engine.rules.steps import (
    BAR,
    CHECKERS,
    LEGAL,
    MINE,
    OFF,
    THEIRS,
    Board,
    broken_rule,
    head_floor,
    make_step,
)
from engine.rules.turn import Turn

WHOLE = 0
"""The node at which nothing is left to play."""

Branch = tuple[int, int, int, bool, int]
"""A step's start, end and die, whether it hits, and the node after it. Plain tuples become JSON fastest."""


def step_tree(begun: Turn) -> list[list[Branch]]:
    """For each node, the steps that may follow. Node 1 is the root, and two orders of steps meet in one."""
    long, board = begun.origin.variant.is_long, begun.origin.board
    high, low = max(begun.dice), min(begun.dice)
    branches, bounds = _branches(long, board, high, low, head_floor(long, board, high, low))
    return [branches[first:last] for first, last in pairwise(bounds)]


@compiled
def _branches(long: bool, board: Board, high: int, low: int, floor: int) -> tuple[list[Branch], list[int]]:
    """Those of node i are `branches[bounds[i]:bounds[i + 1]]`. The generator says what must be played."""
    left, first_die = _due(long, board, high, low, 4 if high == low else 2, floor)
    nodes, keys, bounds = [(board, high, low, left)], [0], [0, 0]
    branches = []
    while len(bounds) - 2 < len(nodes):
        number = len(bounds) - 2
        here, high, low, left = nodes[number]
        for die in range(low, high + 1, max(high - low, 1)):
            for start in range(OFF + 1, BAR + 1):
                if not here[MINE, start] or broken_rule(long, here, start, die, floor) != LEGAL:
                    continue
                after, other = here.copy(), high + low - die
                make_step(long, after, start, die)
                rest, node = _due(long, after, other, other, left - 1, floor)[0], WHOLE
                wastes_a_die = rest < left - 1 or (left == 1 and number == 0 and die != first_die)
                if wastes_a_die and after[MINE, OFF] < CHECKERS:
                    continue
                if rest:
                    key = keys[number] + 5**start * (1 if die == high else 2)  # The same in any order.
                    if key not in keys:
                        keys.append(key)
                        nodes.append((after, other, other, rest))
                    node = keys.index(key) + 1
                branches.append(
                    (start, max(start - die, OFF), die, after[THEIRS, BAR] > here[THEIRS, BAR], node)
                )
        bounds.append(len(branches))
    return branches, bounds


@compiled
def _due(long: bool, board: Board, high: int, low: int, count: int, floor: int) -> tuple[int, int]:
    """How many steps must be made, and with which die if that is one."""
    path = endings(long, board, high, low, count, floor)[1][0]
    return sum([1 for step in range(4) if path[step, 0]]), path[0, 1]
