"""The inputs of our nets: for each side, its checkers and what a player would count about them.

Sets of points are bit masks in the side's own numbering.
"""

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled, compiled_for_batches
from engine.rules.plays import ROLL_CHANCES, ROLLS
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, OFF, Board, Boards, facing, in_contact, rearmost

Inputs = NDArray[np.float32]

# Where each group starts among a side's inputs.
_POINTS, _RACE, _MOBILITY, _BLOCKS, _SPECIAL, _SIDE = 0, 96, 104, 116, 122, 128
WIDTH = 2 * _SIDE
SCOUT_WIDTH = 2 * (BAR + 1) * 3

_BOARD = (1 << BAR) - 2
_FAR_HALF = _BOARD >> 13 << 13
_BY_COUNT = np.array([(n == 1, n >= 2, n >= 3, max(n - 3, 0) / 4) for n in range(CHECKERS + 1)], np.float32)


def _escape_chances() -> Inputs:
    """By which of the twelve points ahead are closed, the chance that a checker can play both dice."""
    closed = np.arange(1 << 12)
    free = {pips: closed >> (12 - pips) & 1 == 0 for pips in range(1, 13)}
    escapes = np.array([(free[a] | free[b]) & free[a + b] for a, b in ROLLS])
    return np.asarray(escapes.T @ ROLL_CHANCES.astype(np.float32))


ESCAPES = _escape_chances()


@compiled_for_batches
def encode_for_scout(long: bool, boards: Boards) -> Inputs:
    """The bare counts, which cost next to nothing."""
    cells = boards.reshape(len(boards), 2 * (BAR + 1))
    inputs = np.empty((len(boards), 3, 2 * (BAR + 1)), np.float32)
    for i in range(len(boards)):
        for cell in range(2 * (BAR + 1)):
            inputs[i, 0, cell] = cells[i, cell] == 1
        for cell in range(2 * (BAR + 1)):
            inputs[i, 1, cell] = cells[i, cell] >= 2
        for cell in range(2 * (BAR + 1)):
            inputs[i, 2, cell] = np.float32(max(cells[i, cell] - 2, 0)) * np.float32(0.25 if long else 0.5)
    return inputs.reshape(len(boards), SCOUT_WIDTH)


@compiled_for_batches
def encode(long: bool, boards: Boards) -> Inputs:
    inputs = np.zeros((len(boards), WIDTH), np.float32)
    for i in range(len(boards)):
        board = boards[i]
        contact = in_contact(long, board)
        for side in range(2):
            out = inputs[i, side * _SIDE : (side + 1) * _SIDE]
            held = closed = blots = 0
            for point in range(1, BAR):
                count, opposing = board[side, point], board[1 - side, facing(long, point)]
                for unit in range(4):
                    out[_POINTS + 4 * (point - 1) + unit] = _BY_COUNT[count, unit]
                held |= int(count > 0) << point
                closed |= int(opposing >= (1 if long else 2)) << point
                blots |= int(opposing == 1) << point
            _race(long, board, side, out)
            if not contact:
                continue
            _mobility(board, side, closed, out)
            _blocks(board, side, closed, out)
            if long:
                _head(board[side, HEAD], closed, out)
            else:
                _shots(board[side, BAR], held, closed, blots, out)
    return inputs


@compiled
def _race(long: bool, board: Board, side: int, out: Inputs) -> None:
    pips = their_pips = pips_to_home = crossovers = 0
    for point in range(1, BAR + 1):
        count = board[side, point]
        pips += count * point
        their_pips += board[1 - side, point] * point
        pips_to_home += count * max(point - HOME, 0)
        crossovers += count * ((point - 1) // HOME)
    scale = 0.5 if long else 1.0
    out[_RACE] = board[side, OFF] / 8
    out[_RACE + 1] = board[side, OFF] > 0
    out[_RACE + 2] = pips * scale / 100
    out[_RACE + 3] = pips_to_home * scale / 60
    out[_RACE + 4] = crossovers * scale / 12
    out[_RACE + 5] = rearmost(board, side) / HEAD
    out[_RACE + 6] = max(their_pips - pips, 0) / np.sqrt(pips + their_pips + 16) / 2
    out[_RACE + 7] = 1 / (1 + crossovers)


@compiled
def _mobility(board: Board, side: int, closed: int, out: Inputs) -> None:
    """For each die: how soon the side runs out of it, and how many checkers it cannot move."""
    free = _BOARD & ~closed
    for die in range(1, 7):
        once = free << die
        twice = (free & once) << die
        thrice = (free & twice) << die
        steps = stuck = np.int32(0)
        for point in range(2, BAR + 1):
            count = board[side, point]
            steps += count * ((once >> point & 1) + (twice >> point & 1) + (thrice >> point & 1))
            stuck += count * (closed << die >> point & 1)
        out[_MOBILITY + die - 1] = 4 / (4 + steps)
        out[_MOBILITY + die + 5] = stuck / 8


@compiled
def _blocks(board: Board, side: int, closed: int, out: Inputs) -> None:
    """How the opponent's points hold this side back."""
    rear = rearmost(board, side)
    worst = trapped = 0.0
    for point in range(HOME + 1, rear + 1):
        if board[side, point]:
            held_back = 1 - ESCAPES[closed << 12 >> point & 0xFFF]
            worst = max(worst, held_back)
            trapped += board[side, point] * held_back * held_back
    row, longest = closed & ((1 << rear) - 1), 0
    while row:
        row &= row >> 1
        longest += 1
    out[_BLOCKS] = 1 - ESCAPES[closed << 12 >> rear & 0xFFF]
    out[_BLOCKS + 1] = worst
    out[_BLOCKS + 2] = trapped / 3
    out[_BLOCKS + 3] = min(longest, 6) / 4
    out[_BLOCKS + 4] = longest >= 6
    out[_BLOCKS + 5] = 1


@compiled
def _head(on_head: int, closed: int, out: Inputs) -> None:
    """Which dice cannot take a checker from the head."""
    for die in range(1, 7):
        out[_SPECIAL + die - 1] = (closed >> (HEAD - die) & 1) * np.sqrt(on_head) / 2


@compiled
def _shots(on_bar: int, held: int, closed: int, blots: int, out: Inputs) -> None:
    """The bar, and the chances to hit: anything, two blots, a blot that has come far."""
    out[_SPECIAL] = on_bar > 0
    out[_SPECIAL + 1] = max(on_bar - 1, 0) / 2
    shut = 0
    for die in range(1, 7):
        shut += closed >> (BAR - die) & 1
    out[_SPECIAL + 2] = shut * shut / 36
    if blots == 0:
        return
    for roll in range(len(ROLLS)):
        hits = blots & _reach(on_bar, held, _BOARD & ~closed, ROLLS[roll, 0], ROLLS[roll, 1])
        out[_SPECIAL + 3] += 2 * ROLL_CHANCES[roll] * (hits != 0)
        out[_SPECIAL + 4] += 2 * ROLL_CHANCES[roll] * (hits & (hits - 1) != 0)
        out[_SPECIAL + 5] += 2 * ROLL_CHANCES[roll] * (hits & _FAR_HALF != 0)


@compiled
def _reach(on_bar: int, held: int, free: int, high: int, low: int) -> int:
    """The points on which a roll can land a checker."""
    reached = 0
    for first, second in ((high, low), (low, high)):
        landed = 0
        for step in range(4 if high == low else 2):
            movers = 1 << BAR if step < on_bar else held | landed
            landed |= movers >> (second if step else first) & free
            if not landed:
                break
        reached |= landed
    return reached
