"""How likely a person of some strength is to make each play of a roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, log

import numpy as np
from numpy.typing import NDArray

from engine.search.janowski import Values
from engine.search.options import MOST_OPTIONS, Options

Appeal = Callable[[Options], Values]
"""The logarithm of the chance that a person makes each play."""

BLUNDER, PLAIN_BLUNDER, RUIN = 0.08, 0.16, 0.5
"""Losses."""
OBVIOUS_PLAY, UNHEARD_OF = 0.9, 1 / 2000
"""Shares of people."""
PLAIN_WASTE = 2
"""Pips."""

BLINDNESS, RULE_OF_THUMB = 5, 1.2
"""A weaker player sees less of a play's loss, and trusts simple rules more.

Evening out the chances, and no more, would bring in plays that nobody makes.
"""


@dataclass(frozen=True)
class Temptations:
    """Of one roll's options, or of many rolls' in rows."""

    appeals: Values
    """Minus infinity for an error that anybody would see."""
    lures: Values
    """What each play's appeal gains with slack."""
    losses: Values

    @classmethod
    def of(cls, options: Options, appeal: Appeal) -> "Temptations":
        appeals, losses = appeal(options), options.losses
        lures = BLINDNESS * np.sqrt(losses) - RULE_OF_THUMB * options.dislikes
        return cls(np.where(_are_glaring(options, appeals), -np.inf, appeals), lures, losses)

    @classmethod
    def stacked(cls, rolls: Sequence["Temptations"]) -> "Temptations":
        appeals, lures, losses = (np.full((len(rolls), MOST_OPTIONS), rest) for rest in (-np.inf, 0.0, 0.0))
        for row, roll in enumerate(rolls):
            cells = row, slice(len(roll.losses))
            appeals[cells], lures[cells], losses[cells] = roll.appeals, roll.lures, roll.losses
        return cls(appeals, lures, losses)

    def chances(self, slack: float) -> Values:
        logits = self.appeals * exp(-slack / 2) + self.lures * slack
        weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return np.asarray(weights / weights.sum(axis=-1, keepdims=True))

    def mean_loss(self, slack: float) -> float:
        return float((self.chances(slack) * self.losses).sum(axis=-1).mean())


def _are_glaring(options: Options, appeals: Values) -> NDArray[np.bool_]:
    """docs/ladder.md gives these five rules in words."""
    losses, merits = options.losses, options.merits
    is_best_obvious = appeals[0] >= log(OBVIOUS_PLAY) and merits[0] == merits.max()
    is_seen_by_all = (options.scouted[0] - options.scouted >= PLAIN_BLUNDER) & (merits < merits[0])
    return np.asarray(
        (losses >= BLUNDER) & (is_best_obvious | (appeals < log(UNHEARD_OF)))
        | (losses >= PLAIN_BLUNDER) & is_seen_by_all
        | (losses >= RUIN)
        | (options.is_race and options.waste >= PLAIN_WASTE)
    )
