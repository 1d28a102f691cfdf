"""Running nets with onnxruntime."""

import os
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import numpy as np

from engine.rules.position import Variant
from engine.rules.steps import Boards
from engine.search.evaluator import Chances, Evaluator, with_known_results
from engine.search.judge import Judge
from engine.search.memory import remembering
from nets.features import WIDTH, Inputs, encode, encode_for_scout
from nets.timing import TIMING_WIDTH, encode_timing

Net = Callable[[Inputs], Chances]

SHIPPED = Path(__file__).parent
BATCH = 512
"""Boards to a call: enough to keep the multiplier busy, few enough to stay in the processor's cache."""
WIDTHS = {Variant.SHORT: WIDTH, Variant.LONG: WIDTH + TIMING_WIDTH}
"""The inputs of a new net."""


class UnusableNets(Exception):
    """A folder whose nets are missing or damaged."""


def files(variant: Variant, folder: Path) -> tuple[Path, Path]:
    """Where a folder keeps a game's net and its scout."""
    return folder / f"{variant}.onnx", folder / f"{variant}-scout.onnx"


def load(variant: Variant, folder: Path = SHIPPED) -> Judge:
    net, scout = files(variant, folder)
    try:
        judge = judge_of(variant, net.read_bytes(), scout.read_bytes())
    except Exception as cause:  # The errors of onnxruntime share no narrower class.
        raise UnusableNets(f"{folder} has no usable {net.name} and {scout.name}.") from cause
    return replace(judge, evaluate=remembering(judge.evaluate))


def judge_of(variant: Variant, net_model: bytes, scout_model: bytes) -> Judge:
    (net, width), scout = _opened(net_model), session(scout_model)
    if width not in (WIDTH, WIDTHS[variant]):
        raise UnusableNets(f"No net for {variant} has {width} inputs.")
    return Judge(
        in_batches(lambda boards: net(inputs_of(variant, width, boards))),
        in_batches(lambda boards: scout(encode_for_scout(variant.is_long, boards))),
        name_of(net_model, scout_model),
    )


def name_of(*models: bytes) -> str:
    return sha256(b"".join(models)).hexdigest()[:8]


def inputs_of(variant: Variant, width: int, boards: Boards) -> Inputs:
    """For a net of `width` inputs. A narrow one for long nardy goes without those of timing."""
    inputs = encode(variant.is_long, boards)
    return inputs if width == WIDTH else np.hstack((inputs, encode_timing(boards)))


def session(model: bytes) -> Net:
    return _opened(model)[0]


def _opened(model: bytes) -> tuple[Net, int]:
    """With the number of its inputs."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Or its import starts a thread that reports to Microsoft.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    runtime = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    name, width = runtime.get_inputs()[0].name, runtime.get_inputs()[0].shape[-1]
    return lambda inputs: np.asarray(runtime.run(None, {name: inputs})[0]), width


def in_batches(bare: Evaluator) -> Evaluator:
    """A full evaluator around a bare net."""

    def evaluate(boards: Boards) -> Chances:
        if len(boards) <= BATCH:
            return bare(boards)
        return np.concatenate([bare(boards[first : first + BATCH]) for first in range(0, len(boards), BATCH)])

    return with_known_results(evaluate)
