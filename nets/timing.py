"""The further inputs of a long nardy net: who can take which point, and who can wait without giving one up.

A spare checker can move without opening a point to the opponent. Sets of points are bit masks in the
side's own numbering.
"""

import numpy as np

from engine.compiled import compiled, compiled_for_batches
from engine.rules.steps import BAR, BLOCK, HEAD, HOME, Board, Boards, facing, in_contact, rearmost
from nets.features import ESCAPES, Inputs

# Where each group starts among a side's inputs.
_TAKES, _WAYS_OUT, _DICE, _WAITING, _WALL, _SIDE = 0, 24, 42, 66, 72, 80
TIMING_WIDTH = 2 * _SIDE

_BOARD = (1 << BAR) - 2
_SOME_DIE = np.array([1 - (1 - dice.bit_count() / 6) ** 2 for dice in range(64)], np.float32)
"""By the set of dice that would do, the chance to roll one."""


@compiled_for_batches
def encode_timing(boards: Boards) -> Inputs:
    inputs = np.zeros((len(boards), TIMING_WIDTH), np.float32)
    for i in range(len(boards)):
        board = boards[i]
        if not in_contact(True, board):
            continue
        for side in range(2):
            out = inputs[i, side * _SIDE : (side + 1) * _SIDE]
            their_rear = rearmost(board, 1 - side)
            held = closed = spare = posts = 0
            for point in range(1, BAR):
                count, in_their_way = board[side, point], int(facing(True, point) < their_rear)
                held |= int(count > 0) << point
                closed |= int(board[1 - side, facing(True, point)] > 0) << point
                spare |= int(count > in_their_way) << point
                posts |= in_their_way << point
            _points(held, closed, spare, out)
            _dice(board, side, closed, spare, posts, out)
            _wall(board, side, held, closed, out)
    return inputs


@compiled
def _points(held: int, closed: int, spare: int, out: Inputs) -> None:
    """The chance to take each empty point with one die, and how shut in each held point is."""
    empty = ~(held | closed)
    for point in range(1, BAR):
        chance = _SOME_DIE[spare >> (point + 1) & 63] + _SOME_DIE[held >> (point + 1) & 63]
        out[_TAKES + point - 1] = (empty >> point & 1) * chance
    for point in range(HOME + 1, BAR):
        out[_WAYS_OUT + point - HOME - 1] = (
            (held >> point & 1) * 2 * (1 - ESCAPES[closed << 12 >> point & 0xFFF])
        )


@compiled
def _dice(board: Board, side: int, closed: int, spare: int, posts: int, out: Inputs) -> None:
    """How often the spare checkers can play each die, and how far they can go in all."""
    free, movers = _BOARD & ~closed, spare & ~(1 << HEAD)
    idle_dice = 0
    for die in range(1, 7):
        once = free << die
        twice = (free & once) << die
        thrice = (free & twice) << die
        steps, can_break = np.int32(0), False
        for point in range(2, HEAD):
            count = max(board[side, point] - (posts >> point & 1), 0)
            steps += count * ((once >> point & 1) + (twice >> point & 1) + (thrice >> point & 1))
            can_break |= (board[side, point] > 0) & (once >> point & 1 == 1)
        from_head = (spare & once) >> HEAD & 1
        idle_dice += (movers & once) == 0 and not from_head
        first = _DICE + 4 * (die - 1)
        out[first] = 2 / (2 + steps)
        out[first + 1] = can_break and steps + from_head == 0
        out[first + 2] = can_break * max(4 - int(steps) - from_head, 0) / 4
        out[first + 3] = not can_break and not from_head
    pips = to_home = loose = 0.0
    for point in range(2, HEAD):
        if movers >> point & 1:
            count = (board[side, point] - (posts >> point & 1)) * ESCAPES[closed << 12 >> point & 0xFFF]
            pips += count * (point - 1)
            to_home += count * max(point - HOME, 0)
            loose += count * (point > HOME)
    out[_WAITING] = pips / 60
    out[_WAITING + 1] = to_home / 40
    out[_WAITING + 2] = 8 / (8 + to_home)
    out[_WAITING + 3] = 16 / (16 + pips)
    out[_WAITING + 4] = loose / 4
    out[_WAITING + 5] = idle_dice * idle_dice / 18


@compiled
def _wall(board: Board, side: int, held: int, closed: int, out: Inputs) -> None:
    """The six points that the opponent comes nearest to closing, and who is on each side of them."""
    rear, most, low = rearmost(board, side), 0, 1
    for first in range(1, rear):
        count = 0
        for point in range(first, min(first + BLOCK, rear)):
            count += closed >> point & 1
        if count > most:
            most, low = count, first
    behind = pips_behind = pips_past = 0
    for point in range(1, BAR):
        count = board[side, point]
        behind += count * (point >= low + BLOCK)
        pips_behind += count * max(point - low - BLOCK, 0)
        pips_past += count * (point < low) * (point - 1)
    strength = most * most / 25
    out[_WALL] = strength
    out[_WALL + 1] = strength * low / 12
    out[_WALL + 2] = strength * np.sqrt(behind) / 2
    out[_WALL + 3] = strength * pips_behind / 40
    out[_WALL + 4] = strength * pips_past / 40
    out[_WALL + 5] = strength * (held & ((1 << low) - 1) == 0)  # The block rule forbids closing all six.
    out[_WALL + 6] = most >= 5
    out[_WALL + 7] = np.sqrt(board[side, HEAD]) / 2
