"""Teaching a net to choose among a roll's plays as people did."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch

from engine.rules.position import Variant
from engine.search.options import MOST_OPTIONS
from nets.habits import GENERAL_WIDTH, inputs_of
from nets.training.model import Model
from nets.training.people import RecordedPlay

HIDDEN = {Variant.SHORT: [96, 32], Variant.LONG: [32, 32]}
EPOCHS, BATCH, RATE, DECAY = 5, 128, 0.005, 0.1


@dataclass(frozen=True)
class Choices:
    """A row for each of people's plays, padded to MOST_OPTIONS."""

    inputs: torch.Tensor
    counts: torch.Tensor
    made: torch.Tensor

    @classmethod
    def of(cls, examples: Iterable[RecordedPlay]) -> "Choices":
        rows = [
            (inputs_of(each.options).astype(np.float16), each.made)
            for each in examples
            if each.made is not None
        ]
        inputs = [np.pad(row, ((0, MOST_OPTIONS - len(row)), (0, 0))) for row, _ in rows]
        counts, made = [len(row) for row, _ in rows], [made for _, made in rows]
        return cls(torch.from_numpy(np.array(inputs)), torch.tensor(counts), torch.tensor(made))

    def __len__(self) -> int:
        return len(self.made)

    def scores(self, model: Model, rows: torch.Tensor) -> torch.Tensor:
        scores: torch.Tensor = model(self.inputs[rows, :, : model.width].float())[..., 0]
        return scores.masked_fill(torch.arange(MOST_OPTIONS) >= self.counts[rows, None], -torch.inf)

    def guessed_by(self, model: Model) -> float:
        """The share of the plays that are the model's first guess."""
        with torch.no_grad():
            return float((self.scores(model, torch.arange(len(self))).argmax(1) == self.made).float().mean())


def imitate(choices: Choices, variant: Variant) -> Model:
    """The choices are from backgammon. For long nardy the net is blind to their boards."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = Model(
        [GENERAL_WIDTH if variant.is_long else choices.inputs.shape[-1], *HIDDEN[variant]], outputs=1
    )
    batches = [rows for _ in range(EPOCHS) for rows in torch.split(torch.randperm(len(choices)), BATCH)]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY)
    steps = max(len(batches), 20)  # The warm-up needs two.
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.1)
    for rows in batches:
        optimiser.zero_grad()
        torch.autograd.backward(
            torch.nn.functional.cross_entropy(choices.scores(model, rows), choices.made[rows])
        )
        optimiser.step()
        schedule.step()
    return model
