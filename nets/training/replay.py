"""Deepened lessons cost far more to make than to learn, so each is learnt several times, among others."""

from collections import deque

import numpy as np

from nets.training.selfplay import Samples

KEPT_LESSONS, PASSES = 16, 5


class Replay:
    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._lessons = random, deque[Samples](maxlen=KEPT_LESSONS)

    def mixed_with(self, latest: Samples) -> Samples:
        """All of the latest lesson, and some whole rolls of each earlier one."""
        self._lessons.append(latest)
        boards, targets, rolls, first = [], [], [], 0
        for lesson in self._lessons:
            assert lesson.rolls is not None
            count = int(lesson.rolls.max(initial=0)) + 1
            share = 1 if lesson is latest else (PASSES - 1) / KEPT_LESSONS
            drawn = (self._random.random(count) < share)[lesson.rolls]
            boards.append(lesson.boards[drawn])
            targets.append(lesson.targets[drawn])
            rolls.append(first + lesson.rolls[drawn])
            first += count
        return Samples(np.concatenate(boards), np.concatenate(targets), latest.games, np.concatenate(rolls))
