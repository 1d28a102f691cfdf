"""One net with the optimisers that teach it."""

import torch
from torch.nn.functional import normalize

from engine.rules.plays import Indices
from engine.search.evaluator import Chances
from engine.search.judge import POINTS_LOST
from nets.features import Inputs
from nets.training.model import Model
from nets.training.muon import Muon

BATCH = 4096
"""Muon's step costs as much as learning a thousand examples."""
WEIGHT_DECAY = 0.01
RIVALRY = 0.24
"""The weight of a miss that changes the order of one roll's results. A miss common to all changes no play."""
SMALL_MISS = 0.01
"""Up to about this size such a miss counts by its square, and beyond by its size, which it can cost."""


class Learner:
    """Muon moves the hidden weights, and Adam the rest."""

    def __init__(self, model: Model) -> None:
        self.model = model
        *hidden, last = (layer.weight for layer in model.layers)
        self.optimisers = [
            Muon(hidden, WEIGHT_DECAY),
            torch.optim.AdamW([last, *(layer.bias for layer in model.layers)], weight_decay=WEIGHT_DECAY),
        ]

    def learn(self, inputs: Inputs, targets: Chances, rate: float, rolls: Indices | None = None) -> float:
        """Go through the examples once. Returns the root mean square miss of the winning chance.

        Examples with the same number in `rolls` are rivals.
        """
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        # A correction that is passed back can take a chance below nil. The loss would then have no floor,
        # and the net's values would grow until it forgot how to play.
        chances = normalize(torch.from_numpy(targets).clamp(min=0), p=1)
        groups = torch.arange(len(inputs)) if rolls is None else torch.from_numpy(rolls)
        shuffled = torch.randperm(int(groups.max()) + 1)[groups].argsort()
        for batch in shuffled.tensor_split(max(round(len(inputs) / BATCH), 1)):
            wanted = chances[batch]
            log_chances = self.model.forward(torch.from_numpy(inputs)[batch]).log_softmax(1)
            misses = (log_chances.exp() - wanted) @ torch.from_numpy(POINTS_LOST)
            apart = _less_their_mean(misses, groups[batch])
            rivalry = RIVALRY * (apart.square() + SMALL_MISS**2).sqrt()
            losses = rivalry - (wanted * log_chances).sum(1)
            self.model.zero_grad()
            torch.autograd.backward(losses.mean())
            for optimiser in self.optimisers:
                optimiser.step()
        return float((log_chances.detach().exp() - wanted)[:, :3].sum(1).square().mean().sqrt())


def _less_their_mean(values: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
    """Each value less the mean of its group. A group's values stand together."""
    _, group, sizes = torch.unique_consecutive(groups, return_inverse=True, return_counts=True)
    means: torch.Tensor = torch.zeros(len(sizes)).index_add(0, group, values) / sizes
    return values - means[group]
