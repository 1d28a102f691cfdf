"""Cousins: where the rivals of one roll stand after the same reply roll.

Rivals differ in the checkers of the side that has played, and cousins in those of the side on roll. Depth 1
compares cousins, so a net that has learnt only rivals gains less from it.
"""

import numpy as np

from engine.rules.plays import expand
from engine.rules.steps import CHECKERS, OFF, THEIRS
from engine.search.judge import Judge
from nets.training.selfplay import Samples

CLOSE = 0.08
"""A result this near to its roll's best is a contender."""


def with_cousins(
    long: bool, lesson: Samples, count: int, judge: Judge, random: np.random.Generator
) -> Samples:
    """Adds a group of cousins for each roll that has several contenders. The scout makes the replies.

    The groups are numbered after the lesson's `count` rolls.
    """
    assert lesson.rolls is not None
    chosen = (lesson.losses < CLOSE) & (lesson.boards[:, THEIRS, OFF] < CHECKERS)
    chosen &= (np.bincount(lesson.rolls, chosen) > 1)[lesson.rolls]
    if not chosen.any():
        return lesson
    rolls = lesson.rolls[chosen]
    dice = random.integers(1, 7, (count, 2))[rolls]
    replies, bounds = judge.shortlist(*expand(long, lesson.boards[chosen], dice))
    cousins = replies[bounds[:-1]]
    return Samples(
        np.concatenate((lesson.boards, cousins)),
        np.concatenate((lesson.targets, judge.evaluate(cousins))),
        lesson.games,
        np.concatenate((lesson.rolls, count + rolls)),
    )
