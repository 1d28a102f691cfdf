"""A lesson's contested rolls judged again, a roll deeper. That is how a net teaches itself."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards
from engine.search.evaluator import Chances, for_opponent
from engine.search.judge import POINTS_LOST, Judge
from nets.training.selfplay import Lines, Samples, after_best_plays, mean_over_rolls

CLOSE = 0.035
"""A result this near to its roll's best is judged again. Depth 1 seldom prefers any other."""
OUTSIDERS, COUSINS = 0.08, 0.4
"""The shares that are judged of the other results, and of the groups of cousins."""
REPLIES_BEHIND = 0.02
"""The scout's first choices give nearly the same differences between rivals, at half the cost."""
TRACE = 0.93
"""How much of the search's later corrections is passed back a turn. They hold no luck, so it can be high."""
DISPUTED = 0.01
"""The share of the boards, those that the search corrects most, that games start from again."""


def deepened(
    long: bool, lesson: Samples, lines: Lines, judge: Judge, random: np.random.Generator
) -> tuple[Samples, Boards]:
    """With the boards that are disputed."""
    assert lesson.rolls is not None
    chosen = _worth_a_look(lesson, lines, random) & (lesson.boards[:, THEIRS, OFF] < CHECKERS)
    corrections = np.zeros_like(lesson.targets)
    boards, rolls = lesson.boards[chosen], lesson.rolls[chosen]
    corrections[chosen] = mean_over_rolls(long, judge, boards, REPLIES_BEHIND) - lesson.targets[chosen]
    targets = (lesson.targets + corrections)[chosen]
    in_line = rolls < lines.played.size
    targets[in_line] += _passed_back(corrections, _overlooked(long, lesson, lines, judge), lines)[
        rolls[in_line]
    ]
    by_dispute = np.argsort(-np.abs(corrections[chosen] @ POINTS_LOST))
    disputed = boards[by_dispute[: round(DISPUTED * len(boards))]]
    return replace(lesson, boards=boards, targets=targets, rolls=rolls), disputed


def _worth_a_look(lesson: Samples, lines: Lines, random: np.random.Generator) -> NDArray[np.bool_]:
    assert lesson.rolls is not None
    chosen = (lesson.losses < CLOSE) | (random.random(len(lesson.rolls)) < OUTSIDERS)
    chosen[lines.played[lines.played >= 0]] = True
    cousins_chosen = (random.random(lesson.rolls.max() + 1) < COUSINS)[lesson.rolls]
    cousins_chosen &= chosen & (np.bincount(lesson.rolls, chosen) > 1)[lesson.rolls]
    return np.where(lesson.rolls < lines.played.size, chosen, cousins_chosen)


def _overlooked(long: bool, lesson: Samples, lines: Lines, judge: Judge) -> Chances:
    """By turn and game, what the search missed in the roll that came, because the scout hid the best play.

    Without it the net would learn what positions are worth to the scout, which plays back games badly.
    """
    assert lesson.rolls is not None
    (best,) = ((lesson.losses == 0) & (lesson.rolls < lines.played.size)).nonzero()
    taught = np.unravel_index(lesson.rolls[best], lines.played.shape)
    overlooked = np.zeros((*lines.played.shape, 6), np.float32)
    scouted = after_best_plays(long, judge, lines.boards[taught], lines.dice[taught], REPLIES_BEHIND)
    overlooked[taught] = lesson.targets[best] - scouted
    return overlooked


def _passed_back(corrections: Chances, overlooked: Chances, lines: Lines) -> Chances:
    """By roll, what the rest of its game shows the net to miss: a short rollout, at no cost.

    A misjudged back game is misjudged a roll later too, so depth 1 alone mends it slowly. All the rivals of a
    roll get the same amount, which leaves their differences as exact as they were.
    """
    along = corrections[lines.played] * (lines.played >= 0)[..., None]
    passed = np.zeros_like(along)
    for turn in reversed(range(len(along) - 1)):
        later = overlooked[turn + 1] + TRACE * (along[turn + 1] + passed[turn + 1])
        passed[turn] = ~lines.over[turn, :, None] * for_opponent(later)
    return passed.reshape(-1, 6)
