"""Keller Jordan's Muon optimiser. PyTorch's own works in bfloat16 even on a processor without it."""

from collections.abc import Iterable
from math import sqrt
from typing import Any

import torch

from nets.training.precision import quick_products

MOMENTUM = 0.95
QUINTIC = 3.4445, -4.7750, 2.0315
"""Five rounds of this odd polynomial take all but the tiniest singular values to about 1."""
ADAM_STEP = 0.2
"""The root mean square of Adam's usual step. Matching it lets the two share a learning rate."""


class Muon(torch.optim.Optimizer):
    """Moves each matrix along its Nesterov momentum, made orthogonal."""

    def __init__(self, weights: Iterable[torch.Tensor], weight_decay: float) -> None:
        super().__init__(weights, {"lr": 0.0, "weight_decay": weight_decay})

    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 1 - MOMENTUM)
                direction = orthogonal(weight.grad.lerp(momentum, MOMENTUM))
                weight.data.mul_(1 - group["lr"] * group["weight_decay"])
                weight.data.sub_(direction, alpha=group["lr"] * ADAM_STEP * sqrt(max(weight.shape)))


def orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """The same singular vectors with singular values near 1, by Newton-Schulz iteration."""
    if len(matrix) > len(matrix.T):
        return orthogonal(matrix.T).T
    a, b, c = QUINTIC
    matrix = matrix / matrix.square().sum().sqrt().clamp(min=1e-7)
    with quick_products():
        for _ in range(5):
            gram = matrix @ matrix.T
            matrix = matrix.addmm(gram.addmm(gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
