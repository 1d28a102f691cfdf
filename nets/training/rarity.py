"""The kinds of position that good self-play seldom reaches, and people often do."""

from enum import StrEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.rules.position import POINTS, Variant
from engine.rules.steps import BAR, HOME, MINE, OFF, THEIRS, Boards

Mask = NDArray[np.bool_]

BACK_GAME_PIPS = 50
PRIME = {Variant.SHORT: 5, Variant.LONG: 7}
PRIMED_CHECKERS = 3


class Rarity(StrEnum):
    BACK_GAME = "back game"
    """A side holds two points in the other's home, and is far behind in the race."""
    DEEP_PRIME = "deep prime"
    """Several checkers are behind a long row of points."""
    CONTAINMENT = "containment"
    """A side has been hit after it began to bear off, and is still in the other's home."""


def rarities(variant: Variant, boards: Boards) -> dict[Rarity, Mask]:
    """For each kind that the game has, the boards on which either side is in it."""
    tests = {Rarity.DEEP_PRIME: _is_primed}
    if not variant.is_long:
        tests |= {Rarity.BACK_GAME: _plays_back_game, Rarity.CONTAINMENT: _is_contained}
    return {kind: test(variant, boards) | test(variant, boards[:, ::-1]) for kind, test in tests.items()}


def is_rare(variant: Variant, boards: Boards) -> Mask:
    return np.asarray(np.any([*rarities(variant, boards).values()], axis=0))


def _plays_back_game(variant: Variant, boards: Boards) -> Mask:
    anchors = (boards[:, MINE, BAR - HOME : BAR] >= 2).sum(axis=1)
    mine, theirs = (boards @ np.arange(BAR + 1)).T
    return np.asarray((anchors >= 2) & (mine - theirs >= BACK_GAME_PIPS))


def _is_primed(variant: Variant, boards: Boards) -> Mask:
    closed = boards[:, THEIRS, [*map(variant.facing, POINTS)]] >= (1 if variant.is_long else 2)
    rows = sliding_window_view(closed, PRIME[variant], axis=1).all(axis=2)
    behind = boards[:, MINE, : PRIME[variant] : -1].cumsum(axis=1)[:, ::-1]
    return np.asarray((rows & (behind >= PRIMED_CHECKERS)).any(axis=1))


def _is_contained(variant: Variant, boards: Boards) -> Mask:
    return np.asarray((boards[:, MINE, OFF] > 0) & boards[:, MINE, BAR - HOME :].any(axis=1))
