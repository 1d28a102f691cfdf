"""The one reading of the rules: whether a single step is legal.

A board is an int8 array of two rows, the mover's and the opponent's. Each counts its side's checkers in
that side's own numbering: OFF, the points 1 to 24, BAR. `long` is true in long nardy.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled

Board = NDArray[np.int8]
Boards = NDArray[np.int8]

MINE, THEIRS = 0, 1
OFF, HOME, HEAD, BAR = 0, 6, 24, 25
CHECKERS = 15
BLOCK = 6
LEGAL = 0


class Rule(IntEnum):
    """What a refused step or play breaks."""

    NOT_YOUR_CHECKER = 1
    POINT_CLOSED = 2
    BAR_FIRST = 3
    ONE_FROM_HEAD = 4
    SIX_POINT_BLOCK = 5
    NOT_ALL_HOME = 6
    HIGHER_CHECKER_FIRST = 7
    NO_SUCH_DIE = 8
    BOTH_DICE = 9
    LARGER_DIE = 10
    NOT_YOUR_TURN = 11


@compiled
def facing(long: bool, point: int) -> int:
    """The other side's number for one of the 24 points."""
    if long:
        return point + 12 if point <= 12 else point - 12
    return 25 - point


@compiled
def rearmost(board: Board, side: int) -> int:
    """The side's highest occupied point, or OFF when it has borne off everything."""
    point = BAR
    while point > OFF and board[side, point] == 0:
        point -= 1
    return point


@compiled
def head_floor(long: bool, board: Board, first_die: int, second_die: int) -> int:
    """How many checkers must stay on the head during the turn that starts from `board`."""
    if not long:
        return 0
    on_head = int(board[MINE, HEAD])
    two_may_leave = on_head == CHECKERS and first_die == second_die and first_die in (3, 4, 6)
    return on_head - (2 if two_may_leave else 1)


@compiled
def broken_rule(long: bool, board: Board, start: int, die: int, floor: int) -> int:
    """The Rule that forbids moving a checker from `start` by `die`, or LEGAL."""
    if start == OFF or board[MINE, start] == 0:
        return Rule.NOT_YOUR_CHECKER.value
    if board[MINE, BAR] > 0 and start != BAR:
        return Rule.BAR_FIRST.value
    if start == HEAD and board[MINE, HEAD] <= floor:
        return Rule.ONE_FROM_HEAD.value
    end = start - die
    if end <= OFF:
        rear = rearmost(board, MINE)
        if rear > HOME:
            return Rule.NOT_ALL_HOME.value
        return Rule.HIGHER_CHECKER_FIRST.value if end < OFF and rear > start else LEGAL
    if board[THEIRS, facing(long, end)] >= (1 if long else 2):
        return Rule.POINT_CLOSED.value
    if long and walls_in(board, start, end):
        return Rule.SIX_POINT_BLOCK.value
    return LEGAL


@compiled
def walls_in(board: Board, start: int, end: int) -> bool:
    """In long nardy, whether a step leaves `end` in a row of six that no opposing checker is past."""
    low = high = facing(True, end)
    while low > 1 and _held_after_leaving(board, facing(True, low - 1), start):
        low -= 1
    while high < HEAD and _held_after_leaving(board, facing(True, high + 1), start):
        high += 1
    if high - low + 1 < BLOCK:
        return False
    past = 0
    for point in range(OFF, low):
        past += board[THEIRS, point]
    return past == 0


@compiled
def _held_after_leaving(board: Board, point: int, start: int) -> bool:
    return bool(board[MINE, point] > (1 if point == start else 0))


@compiled
def make_step(long: bool, board: Board, start: int, die: int) -> None:
    """Make a legal step, in place."""
    end = max(start - die, OFF)
    board[MINE, start] -= 1
    board[MINE, end] += 1
    if end != OFF and board[THEIRS, facing(long, end)] == 1:
        board[THEIRS, facing(long, end)] = 0
        board[THEIRS, BAR] += 1


@compiled
def in_contact(long: bool, board: Board) -> bool:
    """Whether any checker may still be stopped by one of the other side."""
    mine, theirs = rearmost(board, MINE), rearmost(board, THEIRS)
    if not long:
        return min(mine, theirs) > OFF and mine + theirs > BAR
    # Each side's first half of the route is the other's second.
    return max(mine, theirs) > 12


@compiled
def margin(board: Board, loser: int) -> int:
    """What `loser` would lose by if the game ended now: 1, 2 for a mars, or 3 for a koks."""
    if board[loser, OFF] > 0:
        return 1
    return 3 if rearmost(board, loser) > HEAD - HOME else 2
