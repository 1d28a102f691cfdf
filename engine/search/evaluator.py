"""What an evaluator is, and the positions that need none."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled, compiled_for_batches
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, MINE, OFF, THEIRS, Board, Boards, margin, rearmost
from engine.search import bearoff

Chances = NDArray[np.float32]
"""Six exclusive chances for the side on roll: to win by 1, by a mars, by a koks, and to lose likewise."""

Evaluator = Callable[[Boards], Chances]

WIN, WIN_MARS, WIN_KOKS, LOSE, LOSE_MARS, LOSE_KOKS = range(6)


def for_opponent(chances: Chances) -> Chances:
    return chances[..., [LOSE, LOSE_MARS, LOSE_KOKS, WIN, WIN_MARS, WIN_KOKS]]


def with_known_results(evaluator: Evaluator) -> Evaluator:
    """Overrule `evaluator` in finished games, in bear-offs, and on results that can no longer happen."""
    return partial(_overruled, evaluator)


def _overruled(evaluator: Evaluator, boards: Boards) -> Chances:
    chances = evaluator(boards)
    _overrule(boards, chances, *bearoff.tables())
    return chances


@compiled_for_batches
def _overrule(boards: Boards, chances: Chances, all_off: bearoff.Table, first_off: bearoff.Table) -> None:
    for i in range(len(boards)):
        board, row = boards[i], chances[i]
        mine, theirs = rearmost(board, MINE), rearmost(board, THEIRS)
        if board[THEIRS, OFF] == CHECKERS:
            row[:] = 0
            row[LOSE + margin(board, MINE) - 1] = 1
        elif max(mine, theirs) <= HOME:
            _race(row, bearoff.rank(board, MINE), bearoff.rank(board, THEIRS), all_off, first_off)
        else:
            # These tests hold in both games.
            for loser, rear, single, other in ((THEIRS, theirs, WIN, LOSE), (MINE, mine, LOSE, WIN)):
                if min(mine, theirs) <= HOME < rear <= 2 * HOME and _cannot_catch_up(board, loser, all_off):
                    _merge(row, other, other + 3, single)
                if board[loser, OFF] > 0:
                    _merge(row, single + 1, single + 3, single)
                elif rear <= HEAD - HOME and mine + theirs <= BAR:
                    _merge(row, single + 2, single + 3, single + 1)


@compiled
def _merge(row: Chances, first: int, end: int, into: int) -> None:
    for outcome in range(first, end):
        row[into] += row[outcome]
        row[outcome] = 0


@compiled
def _cannot_catch_up(board: Board, side: int, all_off: bearoff.Table) -> bool:
    """Whether the other side, which is home, finishes first even if `side` rolls nothing but 6-6."""
    sixes = 0
    for point in range(1, BAR):
        sixes += board[side, point] * ((point + 5) // 6)
    too_slow = (sixes + 3) // 4 + (side == THEIRS)
    return not all_off[bearoff.rank(board, 1 - side), too_slow:].any()


@compiled
def _race(row: Chances, mine: int, theirs: int, all_off: bearoff.Table, first_off: bearoff.Table) -> None:
    row[:] = 0
    i_finished = they_finished = 0.0
    i_started, they_started = first_off[mine, 0], first_off[theirs, 0]
    for rolls in range(1, bearoff.MOST_ROLLS):
        row[WIN] += all_off[mine, rolls] * max(they_started - they_finished, 0)
        row[WIN_MARS] += all_off[mine, rolls] * max(1 - they_started, 0)
        i_finished += all_off[mine, rolls]
        i_started += first_off[mine, rolls]
        row[LOSE] += all_off[theirs, rolls] * max(i_started - i_finished, 0)
        row[LOSE_MARS] += all_off[theirs, rolls] * max(1 - i_started, 0)
        they_finished += all_off[theirs, rolls]
        they_started += first_off[theirs, rolls]
