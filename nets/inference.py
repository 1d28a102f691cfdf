"""Running nets with onnxruntime."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import numpy as np
import onnxruntime

from engine.rules.position import Variant
from engine.rules.steps import Boards
from engine.search.evaluator import Chances, Evaluator, with_known_results
from engine.search.judge import Judge
from nets.features import Inputs, encode, encode_for_scout

Net = Callable[[Inputs], Chances]

SHIPPED = Path(__file__).parent
BATCH = 512
"""Boards to a call: enough to keep the multiplier busy, few enough to stay in the processor's cache."""


class UnusableNets(Exception):
    """A folder whose nets are missing or damaged."""


def files(variant: Variant, folder: Path) -> tuple[Path, Path]:
    """Where a folder keeps a game's net and its scout."""
    return folder / f"{variant}.onnx", folder / f"{variant}-scout.onnx"


def load(variant: Variant, folder: Path = SHIPPED) -> Judge:
    net, scout = files(variant, folder)
    try:
        return judge_of(variant, net.read_bytes(), scout.read_bytes())
    except Exception as cause:  # The errors of onnxruntime share no narrower class.
        raise UnusableNets(f"{folder} has no usable {net.name} and {scout.name}.") from cause


def judge_of(variant: Variant, net_model: bytes, scout_model: bytes) -> Judge:
    net, scout = session(net_model), session(scout_model)
    return Judge(
        in_batches(lambda boards: net(encode(variant.is_long, boards))),
        in_batches(lambda boards: scout(encode_for_scout(variant.is_long, boards))),
        name=sha256(net_model + scout_model).hexdigest()[:8],
    )


def session(model: bytes) -> Net:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    runtime = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    name = runtime.get_inputs()[0].name
    return lambda inputs: np.asarray(runtime.run(None, {name: inputs})[0])


def in_batches(bare: Evaluator) -> Evaluator:
    """A full evaluator around a bare net."""

    def evaluate(boards: Boards) -> Chances:
        if len(boards) <= BATCH:
            return bare(boards)
        return np.concatenate([bare(boards[first : first + BATCH]) for first in range(0, len(boards), BATCH)])

    return with_known_results(evaluate)
