"""The rules of thumb that Medium plays by. Weights are in pips."""

import numpy as np

from engine.compiled import compiled
from engine.rules.position import Position
from engine.rules.steps import BAR, HEAD, HOME, MINE, OFF, THEIRS, Board, Boards, facing, in_contact, rearmost
from engine.search.janowski import Values

# Of 36 rolls, how many hit a blot at each distance on an open board.
_SHOTS = np.array([0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3])
# What holding a point is worth, by its number.
_SHORT_POINTS = np.array([0, 1, 3, 5, 8, 10, 10, 7, 5, 4, 3, 2, 1, 2, 0, 0, 0, 0, 3, 0, 6, 5, 3, 1, 1])
_LONG_POINTS = np.array([0, 1, 1, 2, 3, 4, 6, 8, 8, 8, 7, 6, 0, 4, 4, 4, 4, 4, 6, 7, 7, 7, 6, 5, 0])


@compiled
def merits(long: bool, results: Boards) -> Values:
    """How much the mover likes each result."""
    values = np.empty(len(results))
    for i in range(len(results)):
        board = results[i]
        if not in_contact(long, board):
            values[i] = racing(board) + (1000 if long or _welcomes_race(board) else -1000)
        else:
            values[i] = _long_merit(board) if long else _short_merit(board)
    return values


def race_lead(position: Position) -> float:
    """How far ahead the side on roll is, as a share of its own pips."""
    return (position.turned.pips - position.pips) / max(position.pips, 1)


@compiled
def _pips(board: Board, side: int) -> int:
    pips = 0
    for point in range(1, BAR + 1):
        pips += point * board[side, point]
    return pips


@compiled
def _welcomes_race(board: Board) -> bool:
    """When it is led, or when waiting any longer for a shot would cost a mars."""
    return bool(_pips(board, MINE) < _pips(board, THEIRS) or board[THEIRS, OFF] >= 8)


@compiled
def racing(board: Board) -> float:
    """Get home with little waste, then take checkers off."""
    merit = 6.0 * board[MINE, OFF]
    for point in range(1, BAR):
        merit -= board[MINE, point] * (max(point - HOME, 0) + 2 * ((point - 1) // HOME))
        merit += 0.3 * (point <= HOME and board[MINE, point] > 0)
    return float(merit)


@compiled
def _short_merit(board: Board) -> float:
    merit = _pips(board, THEIRS) - _pips(board, MINE) + 4.0 * board[THEIRS, BAR] + 3.0 * board[MINE, OFF]
    their_rear = BAR - rearmost(board, THEIRS)
    their_home = row = 0
    for point in range(1, HOME + 1):
        their_home += board[THEIRS, point] >= 2
    for point in range(1, BAR):
        count = board[MINE, point]
        row = row + 1 if count >= 2 and point > their_rear else 0
        if row:
            merit += _SHORT_POINTS[point] + (row - 1) * (point <= 10)
        if count == 1:
            shots = 0
            for distance in range(1, min(point, 12) + 1):
                shots += _SHOTS[distance] * (board[THEIRS, BAR - point + distance] > 0)
            merit -= min(shots, 30) / 36 * (BAR - point + 2 + their_home * their_home)
        merit -= 0.4 * max(count - 3, 0) + count * (2.0 * (point <= 2) + 1.5 * (point > 18))
    return float(merit)


@compiled
def _long_merit(board: Board) -> float:
    """Leave the head, and hold points in a row that the opponent has yet to pass."""
    merit = 0.5 * racing(board) - 5.0 * board[MINE, HEAD]
    row = 0
    for their_point in range(rearmost(board, THEIRS), OFF, -1):
        point = facing(True, their_point)
        row = row + 1 if board[MINE, point] else 0
        if row:
            merit += _LONG_POINTS[point] + 1.5 * (row - 1)
    for point in range(HOME + 1, HEAD):
        merit += 2.0 * (board[MINE, point] > 0) - 0.5 * max(board[MINE, point] - 2, 0)
    return float(merit)
