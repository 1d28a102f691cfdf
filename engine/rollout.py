"""Rollouts: judging plays or a double by playing them out many times, on the same dice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from math import inf
from typing import Generic, Self, TypeVar

import numpy as np

from engine.analysis import JudgedCube, JudgedPlay, Odds, cubes_to_compare, result_of
from engine.match.stakes import Stakes
from engine.rules.position import Position
from engine.rules.steps import Board
from engine.rules.turn import Steps, Turn
from engine.search.equity import equity_of
from engine.search.janowski import Values
from engine.search.judge import Judge
from engine.trials import THROWS, VALUE, Outcomes, Trials, dice_for, turned

ROUND = len(THROWS)
"""Trials between two updates of the figures."""
CLEAR_ERRORS, NEGLIGIBLE = 3, 0.002
"""A choice is clear once so many standard errors could not make it wrong by more than so much."""

Figures = TypeVar("Figures")


@dataclass(frozen=True)
class RolloutPlan:
    trials: int
    """Of each play, at most."""
    least_trials: int
    """From here on it stops when the choice is clear. Fewer could miss a rare turn of the game."""
    plays: int = 2
    """How many of the best it is meant for."""
    turns: int | None = None
    """After these a trial ends with the judge's opinion."""
    budget: float = inf
    """Evaluations, after which no round begins. A count rather than a time, so that every machine agrees."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.trials < 2:
            raise ValueError("a standard error takes at least two trials")


FULL = RolloutPlan(trials=1296, least_trials=216)
LONGER_LOOK = RolloutPlan(trials=648, least_trials=72, plays=4, turns=8, budget=500_000)


class Ending(StrEnum):
    CLEAR = "clear"
    LIMIT = "limit"


@dataclass(frozen=True)
class Rollout(ABC, Generic[Figures]):
    """One under way. It can be pickled, so any process can play its next round."""

    plan: RolloutPlan
    stakes: Stakes
    starts: tuple[tuple[Board, Stakes], ...]
    may_double_first: bool
    outcomes: tuple[Outcomes, ...]
    """By start. One whose place is clear gets no more."""
    spent: float

    @property
    @abstractmethod
    def figures(self) -> Figures:
        """Known from the first round on."""

    @abstractmethod
    def _in_doubt(self) -> list[int]:
        """The starts whose further trials could change the choice."""

    @property
    def trials(self) -> int:
        return max(map(len, self.outcomes))

    @property
    def share(self) -> float:
        """Of the way to the plan's limits."""
        return min(max(self.trials / self.plan.trials, self.spent / self.plan.budget), 1)

    @property
    def ending(self) -> Ending | None:
        if not (due := self._due()):
            return Ending.CLEAR
        is_spent = len(self.outcomes[due[0]]) >= self.plan.trials or self.spent >= self.plan.budget
        return Ending.LIMIT if is_spent else None

    def advanced(self, judge: Judge) -> Self:
        """With one more round."""
        outcomes, spent = list(self.outcomes), self.spent
        for start in self._due():
            first = len(outcomes[start])
            games = Trials(judge, *self.starts[start], count := min(ROUND, self.plan.trials - first))
            games.play(
                islice(dice_for(count, (self.plan.seed, first)), self.plan.turns), self.may_double_first
            )
            outcomes[start], spent = np.concatenate((outcomes[start], games.outcomes)), spent + games.spent
        return replace(self, outcomes=tuple(outcomes), spent=spent)

    def finished(self, judge: Judge) -> Self:
        rollout = self
        while not rollout.ending:
            rollout = rollout.advanced(judge)
        return rollout

    def _due(self) -> list[int]:
        """For the next round. A start that is in doubt again catches up first."""
        wanted = range(len(self.starts)) if self.trials < self.plan.least_trials else self._in_doubt()
        fewest = min((len(self.outcomes[start]) for start in wanted), default=0)
        return [start for start in wanted if len(self.outcomes[start]) == fewest]


@dataclass(frozen=True)
class PlaysRollout(Rollout[tuple[JudgedPlay, ...]]):
    plays: tuple[Steps, ...]

    @classmethod
    def of(cls, turn: Turn, stakes: Stakes, plays: Sequence[Steps], plan: RolloutPlan) -> Self:
        """Raises IllegalMove if the rules forbid one of the plays."""
        starts = tuple((result_of(turn, steps)[::-1], stakes.turned) for steps in plays)
        return cls(plan, stakes, starts, True, _none_yet(starts), 0, tuple(plays))

    @property
    def figures(self) -> tuple[JudgedPlay, ...]:
        """The best first."""
        return tuple(sorted(self._judged(), key=lambda play: play.loss))

    def _in_doubt(self) -> list[int]:
        judged = self._judged()
        if len(judged) == 1:  # Then its equity is the question.
            return [] if _is_clear(0, judged[0].error) else [0]
        best = min(range(len(judged)), key=lambda start: judged[start].loss)
        rivals = [start for start, play in enumerate(judged) if not _is_clear(play.loss, play.loss_error)]
        return [best, *rivals] if rivals else []

    def _judged(self) -> list[JudgedPlay]:
        """A play with fewer trials is placed by those that it shares with the longest, on the same dice."""
        mine = [turned(outcomes) for outcomes in self.outcomes]
        samples = [equity_of(outcomes[:, VALUE], self.stakes) for outcomes in mine]
        longest = max(samples, key=lambda own: (len(own), _mean(own)))
        equities = [_mean(longest) + _mean(_less(own, longest)) for own in samples]
        best = samples[equities.index(top := max(equities))]
        return [
            JudgedPlay(steps, equity, top - equity, _odds(outcomes), _error(own), _error(_less(best, own)))
            for steps, outcomes, own, equity in zip(self.plays, mine, samples, equities, strict=True)
        ]


@dataclass(frozen=True)
class CubeRollout(Rollout[JudgedCube]):
    """Of no double, and of a double that is taken."""

    @classmethod
    def of(cls, position: Position, stakes: Stakes, plan: RolloutPlan) -> Self:
        starts = tuple((position.board, cube) for cube in cubes_to_compare(stakes))
        return cls(plan, stakes, starts, False, _none_yet(starts), 0)

    @property
    def figures(self) -> JudgedCube:
        no_double, *taken = self._samples()
        take, take_error = (_mean(taken[0]), _error(taken[0])) if taken else (None, 0.0)
        odds = _odds(self.outcomes[0])
        return JudgedCube(
            _mean(no_double), take, odds, no_double_error=_error(no_double), take_error=take_error
        )

    def _in_doubt(self) -> list[int]:
        no_double, *taken = self._samples()
        if not taken:  # Then the equity is the question.
            return [] if _is_clear(0, _error(no_double)) else [0]
        answer = taken[0] - 1
        gain = (taken[0] if self.figures.should_take else 1) - no_double
        return [] if all(_is_clear(abs(_mean(lead)), _error(lead)) for lead in (answer, gain)) else [0, 1]

    def _samples(self) -> list[Values]:
        return [equity_of(outcomes[:, VALUE], self.stakes) for outcomes in self.outcomes]


def _none_yet(starts: Sequence[object]) -> tuple[Outcomes, ...]:
    return (np.zeros((0, VALUE + 1)),) * len(starts)


def _is_clear(lead: float, error: float) -> bool:
    return CLEAR_ERRORS * error < lead + NEGLIGIBLE


def _less(samples: Values, others: Values) -> Values:
    """In the trials that both have."""
    return samples[: len(others)] - others[: len(samples)]


def _odds(outcomes: Outcomes) -> Odds:
    return Odds.of(outcomes[:, :VALUE].mean(axis=0))


def _mean(samples: Values) -> float:
    return float(samples.mean())


def _error(samples: Values) -> float:
    return float(samples.std(ddof=1) / np.sqrt(len(samples)))
