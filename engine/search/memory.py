"""Remembering evaluations. A search reaches a board by several ways, and a review meets it several times."""

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled
from engine.rules.plays import Indices
from engine.rules.steps import BAR, Boards
from engine.search.evaluator import Chances, Evaluator

Keys = NDArray[np.int64]

SLOTS = 1 << 16
"""Two megabytes. A new board takes its slot from the old one."""
_KEY_WEIGHTS = np.random.default_rng(0).integers(2**63, size=(2, BAR + 1))


def remembering(evaluator: Evaluator, slots: int = SLOTS) -> Evaluator:
    """The same answers. Threads may share it, since both compiled calls hold the GIL."""
    known = np.zeros(slots, np.int64), np.empty((slots, 6), np.float32)

    def evaluate(boards: Boards) -> Chances:
        chances, keys, new, among_new = _recall(boards, *known)
        if len(new):
            _learn(evaluator(boards[new]), keys, among_new, chances, *known)
        return chances

    return evaluate


@compiled
def _recall(boards: Boards, known_keys: Keys, known: Chances) -> tuple[Chances, Keys, Indices, Indices]:
    """The chances that are known, the keys, the distinct new boards, and each board's place among those."""
    chances, keys = np.empty((len(boards), 6), np.float32), np.empty(len(boards), np.int64)
    new, among_new, count = np.empty(len(boards), np.int64), np.full(len(boards), -1), 0
    seen = np.full(4 * len(boards), -1)
    for i in range(len(boards)):
        key = 0
        for side in range(2):
            for point in range(BAR + 1):
                key += boards[i, side, point] * _KEY_WEIGHTS[side, point]
        keys[i], spread = key, key >> 24
        slot, twin = spread % len(known), seen[spread % len(seen)]
        if known_keys[slot] == key:
            for outcome in range(6):
                chances[i, outcome] = known[slot, outcome]
        elif twin >= 0 and keys[twin] == key:
            among_new[i] = among_new[twin]
        else:
            seen[spread % len(seen)], new[count], among_new[i] = i, i, count
            count += 1
    return chances, keys, new[:count], among_new


@compiled
def _learn(
    fresh: Chances, keys: Keys, among_new: Indices, chances: Chances, known_keys: Keys, known: Chances
) -> None:
    for i in range(len(keys)):
        if among_new[i] >= 0:
            slot = (keys[i] >> 24) % len(known)
            known_keys[slot] = keys[i]
            for outcome in range(6):
                chances[i, outcome] = known[slot, outcome] = fresh[among_new[i], outcome]
