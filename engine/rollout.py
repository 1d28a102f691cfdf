"""Rollouts: judging plays or a double by playing them out many times, on the same dice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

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

TRIALS = 1296
ROUND = len(THROWS)
"""Trials between two updates of the figures."""

Figures = TypeVar("Figures")


@dataclass(frozen=True)
class Progress(Generic[Figures]):
    trials: int
    """Finished so far."""
    figures: Figures
    outcomes: Outcomes
    """By start and trial. A rollout can go on from them."""


def roll_out_plays(
    judge: Judge,
    turn: Turn,
    stakes: Stakes,
    plays: Sequence[Steps],
    trials: int = TRIALS,
    turns: int | None = None,
    seed: int = 0,
    after: Outcomes | None = None,
) -> Iterator[Progress[tuple[JudgedPlay, ...]]]:
    """Yields after every round; the last yield has all the trials. The best play so far is first.

    A trial that is still open after `turns` turns ends with the judge's opinion.
    Raises IllegalMove if the rules forbid one of the plays.
    """

    def figures(theirs: list[Outcomes]) -> tuple[JudgedPlay, ...]:
        mine = [turned(outcomes) for outcomes in theirs]
        equities = [equity_of(outcomes[:, VALUE], stakes) for outcomes in mine]
        best = max(equities, key=np.mean)
        judged = (
            JudgedPlay(
                steps, _mean(equity), _mean(best - equity), _odds(own), _error(equity), _error(best - equity)
            )
            for steps, own, equity in zip(plays, mine, equities, strict=True)
        )
        return tuple(sorted(judged, key=lambda play: play.loss))

    starts = [(result_of(turn, steps)[::-1], stakes.turned) for steps in plays]
    return _rounds(judge, starts, True, trials, turns, seed, after, figures)


def roll_out_cube(
    judge: Judge,
    position: Position,
    stakes: Stakes,
    trials: int = TRIALS,
    turns: int | None = None,
    seed: int = 0,
    after: Outcomes | None = None,
) -> Iterator[Progress[JudgedCube]]:
    """Likewise for no double, and for a double that is taken."""

    def figures(outcomes: list[Outcomes]) -> JudgedCube:
        no_double, *taken = (equity_of(each[:, VALUE], stakes) for each in outcomes)
        take, take_error = (_mean(taken[0]), _error(taken[0])) if taken else (None, 0.0)
        return JudgedCube(
            _mean(no_double),
            take,
            _odds(outcomes[0]),
            no_double_error=_error(no_double),
            take_error=take_error,
        )

    starts = [(position.board, cube) for cube in cubes_to_compare(stakes)]
    return _rounds(judge, starts, False, trials, turns, seed, after, figures)


def _rounds(
    judge: Judge,
    starts: list[tuple[Board, Stakes]],
    cube_first: bool,
    trials: int,
    turns: int | None,
    seed: int,
    after: Outcomes | None,
    figures: Callable[[list[Outcomes]], Figures],
) -> Iterator[Progress[Figures]]:
    if trials < 2:
        raise ValueError("a standard error takes at least two trials")
    outcomes = np.zeros((len(starts), 0, VALUE + 1)) if after is None else after
    for first in range(outcomes.shape[1], trials, ROUND):
        count = min(ROUND, trials - first)
        games = [Trials(judge, board, stakes, count) for board, stakes in starts]
        for each in games:
            each.play(islice(dice_for(count, (seed, first)), turns), cube_first)
        outcomes = np.concatenate((outcomes, [each.outcomes for each in games]), axis=1)
        yield Progress(first + count, figures(list(outcomes)), outcomes)


def _odds(outcomes: Outcomes) -> Odds:
    return Odds.of(outcomes[:, :VALUE].mean(axis=0))


def _mean(samples: Values) -> float:
    return float(samples.mean())


def _error(samples: Values) -> float:
    return float(samples.std(ddof=1) / np.sqrt(len(samples)))
