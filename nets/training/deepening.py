"""A lesson's contested rolls judged again, a roll deeper. That is how a net teaches itself."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from engine.rules.plays import Indices, best_of_each, expand
from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards
from engine.search.evaluator import Chances, for_opponent
from engine.search.judge import Judge
from nets.training.selfplay import Samples, points_lost

UNCONTESTED, OUTSIDERS = 0.3, 0.15
"""The shares that are judged of the rolls with one contender, and of the results that are none."""
REPLIES_BEHIND = 0.04
KEPT_LESSONS, PASSES = 60, 3
WEIGHTS = np.array([5 / 36] * 6 + [1 / 12] * 2, np.float32)
"""Of the rolls of `fair_rolls`."""


class Replay:
    """Deepened lessons cost far more to make than to learn, so each is learnt several times, among others."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._lessons = random, deque[Samples](maxlen=KEPT_LESSONS)

    def mixed_with(self, latest: Samples) -> Samples:
        self._lessons.append(latest)
        boards, targets, rolls, first = [], [], [], 0
        for lesson in self._lessons:
            assert lesson.rolls is not None
            count = int(lesson.rolls.max(initial=0)) + 1
            drawn = (self._random.random(count) < PASSES / len(self._lessons))[lesson.rolls]
            boards.append(lesson.boards[drawn])
            targets.append(lesson.targets[drawn])
            rolls.append(first + lesson.rolls[drawn])
            first += count
        return Samples(np.concatenate(boards), np.concatenate(targets), latest.games, np.concatenate(rolls))


def deepened(long: bool, lesson: Samples, judge: Judge, random: np.random.Generator) -> Samples:
    assert lesson.rolls is not None
    chosen = _worth_a_look(lesson.contenders, lesson.rolls, random)
    boards, rolls, targets = lesson.boards[chosen], lesson.rolls[chosen], lesson.targets[chosen]
    # Rivals meet the same dice, so that most of the luck drops out of their differences.
    dice = fair_rolls(int(lesson.rolls.max()) + 1, random)[rolls]
    going_on = boards[:, THEIRS, OFF] < CHECKERS
    if going_on.any():
        targets[going_on] = _mean_over(long, judge, boards[going_on], dice[going_on])
    return Samples(boards, targets, lesson.games, rolls)


def fair_rolls(count: int, random: np.random.Generator) -> Indices:
    """Sets of eight rolls that stand in for all 21: each die in two plain rolls, and opposite doubles."""
    ring = random.permuted(np.tile(np.arange(1, 7), (count, 1)), axis=1)
    double = random.integers(1, 7, (count, 1))
    first, second = (np.hstack((dice, double, 7 - double)) for dice in (ring, np.roll(ring, 1, axis=1)))
    return np.stack((first, second), axis=2)


def _worth_a_look(
    contender: NDArray[np.bool_], rolls: Indices, random: np.random.Generator
) -> NDArray[np.bool_]:
    """Mostly the contenders of rolls that offer a choice."""
    counts = np.bincount(rolls, contender)
    looked_at = (counts > 1) | (random.random(len(counts)) < UNCONTESTED)
    return np.asarray(looked_at[rolls] & (contender | (random.random(len(rolls)) < OUTSIDERS)))


def _mean_over(long: bool, judge: Judge, boards: Boards, dice: Indices) -> Chances:
    rolled = expand(long, boards.repeat(len(WEIGHTS), axis=0), dice.reshape(-1, 2))
    results, bounds = judge.shortlist(*rolled, behind=REPLIES_BEHIND)
    chances = judge.evaluate(results)
    best = best_of_each((chances @ points_lost(long)).astype(np.float64), bounds)
    return WEIGHTS @ for_opponent(chances[best]).reshape(len(boards), len(WEIGHTS), 6)
