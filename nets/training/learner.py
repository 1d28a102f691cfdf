"""One net with the optimisers that teach it."""

import torch

from engine.search.evaluator import Chances
from nets.features import Inputs
from nets.training.model import Model
from nets.training.muon import Muon

BATCH = 2048
WEIGHT_DECAY = 0.01


class Learner:
    """Muon moves the hidden weights, and Adam the rest."""

    def __init__(self, model: Model) -> None:
        self.model = model
        *hidden, last = (layer.weight for layer in model.layers)
        self.optimisers = [
            Muon(hidden, WEIGHT_DECAY),
            torch.optim.AdamW([last, *(layer.bias for layer in model.layers)], weight_decay=WEIGHT_DECAY),
        ]

    def learn(self, inputs: Inputs, targets: Chances, rate: float) -> float:
        """Go through the examples once. Returns the root mean square miss of the winning chance."""
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        for batch in torch.split(torch.randperm(len(inputs)), BATCH):
            wanted = torch.from_numpy(targets)[batch]
            log_chances = self.model.forward(torch.from_numpy(inputs)[batch]).log_softmax(1)
            self.model.zero_grad()
            torch.autograd.backward(-(wanted * log_chances).sum(1).mean())
            for optimiser in self.optimisers:
                optimiser.step()
        return float((log_chances.detach().exp() - wanted)[:, :3].sum(1).square().mean().sqrt())
