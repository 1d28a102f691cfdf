"""Backgammon on a net of PureTD (github.com/alexstrehl/backgammon-ai-engine, by Alex Strehl; MIT)."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.compiled import compiled_for_batches
from engine.rules.steps import BAR, CHECKERS, MINE, OFF, Boards
from engine.search.evaluator import Chances, Evaluator
from nets.features import Inputs
from nets.inference import UnusableNets, in_batches, session

_SIDE = 4 * 24 + 2
_BY_COUNT = np.array([(n >= 1, n >= 2, n >= 3, max(n - 3, 0) / 2) for n in range(CHECKERS + 1)], np.float32)


def load(path: Path) -> Evaluator:
    try:
        net = session(path.read_bytes())
        exclusive(net(np.zeros((1, 2 * _SIDE), np.float32)))
    except Exception as cause:  # The errors of onnxruntime share no narrower class.
        raise UnusableNets(f"{path} is no net with PureTD's {2 * _SIDE} inputs and five outputs.") from cause
    return in_batches(lambda boards: exclusive(net(_encode(boards))))


@compiled_for_batches
def _encode(boards: Boards) -> Inputs:
    """The mover's points count up, and the opponent's down."""
    inputs = np.empty((len(boards), 2, _SIDE), np.float32)
    for i in range(len(boards)):
        for side in range(2):
            for place in range(24):
                count = boards[i, side, place + 1 if side == MINE else 24 - place]
                for unit in range(4):
                    inputs[i, side, 4 * place + unit] = _BY_COUNT[count, unit]
            inputs[i, side, _SIDE - 2] = boards[i, side, BAR] / 2
            inputs[i, side, _SIDE - 1] = boards[i, side, OFF] / CHECKERS
    return inputs.reshape(len(boards), 2 * _SIDE)


def exclusive(outputs: NDArray[np.float32]) -> Chances:
    """Five chances that each include the greater margins, and may contradict each other, as our six."""
    cumulative = np.insert(outputs, 3, 1 - outputs[:, 0], axis=1).reshape(-1, 2, 3)
    cumulative = np.minimum.accumulate(cumulative, axis=2)
    cumulative[:, :, :2] -= cumulative[:, :, 1:].copy()
    return cumulative.reshape(-1, 6)
