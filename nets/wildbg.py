"""Backgammon on the nets of wildbg (github.com/carsten-wenderdel/wildbg, by Carsten Wenderdel; CC0)."""

import re
from pathlib import Path

import numpy as np

from engine.rules.steps import BAR, CHECKERS, MINE, OFF, THEIRS, Boards
from engine.search.evaluator import Chances
from engine.search.judge import Judge
from nets.features import Inputs
from nets.inference import Net, in_batches, session

FILES = "contact.onnx", "race.onnx"

_BY_COUNT = np.array([(n == 1, n == 2, n >= 3, max(n - 3, 0)) for n in range(CHECKERS + 1)], np.float32)
_CONTACT_POINTS = [BAR, *range(1, BAR)], [*range(BAR, OFF, -1)]
_RACE_POINTS = [*range(1, 24)], [*range(23, OFF, -1)]
_BATCH_OF_ONE = re.compile(rb"(\x08\x01\x12[\x08\x09]\x0a\x02)\x08\x01")
"""ONNX's bytes for floats whose first dimension is 1. An empty name is as long, and leaves it open."""


def load(folder: Path) -> Judge:
    contact, race = (_for_batches(folder / name) for name in FILES)

    def evaluate(boards: Boards) -> Chances:
        rearmost = BAR - (boards[:, :, ::-1] > 0).argmax(axis=2)
        racing = (rearmost.sum(axis=1) <= BAR) & (rearmost.max(axis=1) < 24)
        chances = np.empty((len(boards), 6), np.float32)
        for net, points, chosen in ((contact, _CONTACT_POINTS, ~racing), (race, _RACE_POINTS, racing)):
            if chosen.any():
                chances[chosen] = net(_encode(boards[chosen], *points))
        return chances

    return Judge(in_batches(evaluate), name="wildbg")


def _encode(boards: Boards, mine: list[int], theirs: list[int]) -> Inputs:
    counts = np.concatenate((boards[:, MINE, mine], boards[:, THEIRS, theirs]), axis=1)
    return np.concatenate(
        (boards[:, :, OFF], _BY_COUNT[counts].reshape(len(boards), -1)), axis=1, dtype=np.float32
    )


def _for_batches(path: Path) -> Net:
    """The files fix the batch at one board, which takes seven times as long."""
    return session(_BATCH_OF_ONE.sub(b"\\1\x12\x00", path.read_bytes()))
