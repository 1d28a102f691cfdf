"""A player of any strength, whose errors are those that people make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import log, tanh
from random import Random

import numpy as np

from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from engine.search.decisions import CubeVerdict, weigh_cube
from engine.search.judge import Judge
from engine.search.options import Options
from engine.search.temptations import Appeal, Temptations

CALIBRATED_PRS = (2, 5, 10, 15, 20, 25)

RUINOUS_CUBE = 0.3
"""An error of the cube that costs so much is never made."""
LATENESS = 0.9
"""People miss a double far more often than they make one too soon."""
ANSWER_DOUBT = 2.5
"""They are so many times less sure of a take than of a double."""


@dataclass(frozen=True)
class Temper:
    slack: float
    """At 0 it chooses its plays as the people of the training matches did. More is weaker."""
    doubt: float
    """The equity by which it usually misjudges a double."""


@dataclass(frozen=True)
class Habits:
    appeal: Appeal
    tempers: Mapping[Variant, Mapping[Scoring, Sequence[Temper]]]
    """One for each of CALIBRATED_PRS. Errors cost more where more is at stake, so scorings differ."""

    def temper(self, pr: float, terms: Terms) -> Temper:
        known = self.tempers[terms.variant][terms.scoring]
        slacks, doubts = [each.slack for each in known], [each.doubt for each in known]
        return Temper(*(float(np.interp(log(pr), np.log(CALIBRATED_PRS), row)) for row in (slacks, doubts)))


@dataclass(frozen=True)
class Humanlike:
    judge: Judge
    habits: Habits
    pr: int
    random: Random

    def play(self, turn: Turn, stakes: Stakes) -> int:
        if turn.choices == 1:
            return 0
        options = Options.of(self.judge, turn, stakes)
        slack = self.habits.temper(self.pr, stakes.terms).slack
        chances = Temptations.of(options, self.habits.appeal).chances(slack)
        return self.random.choices(options.indices, chances.tolist())[0]

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return self._decides(double_chance, position, stakes)

    def takes(self, position: Position, stakes: Stakes) -> bool:
        """A double that can gain nothing is taken, since a drop would lose the match."""
        return not stakes.may_double or self._decides(take_chance, position, stakes)

    def _decides(
        self, chance: Callable[[CubeVerdict, float], float], position: Position, stakes: Stakes
    ) -> bool:
        doubt = self.habits.temper(self.pr, stakes.terms).doubt
        return self.random.random() < chance(weigh_cube(self.judge, position, stakes, 0), doubt)


def double_chance(verdict: CubeVerdict, doubt: float) -> float:
    if abs(verdict.gain) >= RUINOUS_CUBE:
        return float(verdict.double)
    return _logistic(verdict.gain / doubt - LATENESS)


def take_chance(verdict: CubeVerdict, doubt: float) -> float:
    if abs(margin := verdict.drop - verdict.take) >= RUINOUS_CUBE:
        return float(verdict.accept)
    return _logistic(margin / (ANSWER_DOUBT * doubt))


def _logistic(value: float) -> float:
    return (1 + tanh(value / 2)) / 2
