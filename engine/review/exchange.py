"""One exchange, roll by roll: the side on roll plays each of its rolls, and the other each of its own."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.plays import ROLLS
from engine.rules.position import Position
from engine.rules.steps import CHECKERS, OFF, THEIRS
from engine.search.evaluator import Chances
from engine.search.janowski import Values
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead


class ByRoll(NamedTuple):
    values: Values
    chances: Chances


class Exchange:
    """The positions are seen from the side on roll. The stakes and all figures are the other side's."""

    def __init__(self, judge: Judge, positions: list[Position], stakes: Stakes) -> None:
        self._lookahead, self._stakes = Lookahead(judge, positions[0].variant.is_long), stakes
        boards = np.array([position.board for position in positions])
        # Each first roll may be shown by itself, so none is left to the scout's slips.
        thorough = Lookahead(replace(judge, scout=None), positions[0].variant.is_long)
        self._boards, chances = thorough.best_results(boards, stakes.turned, is_last=False)
        values = self._lookahead.before_cube(self._boards, [stakes], 0, chances).values[stakes]
        shape = len(positions), len(ROLLS)
        self.first = ByRoll(values.reshape(shape), chances.reshape(*shape, -1))
        """By position, and by the first roll."""

    @cached_property
    def second(self) -> ByRoll:
        """By position, by the first roll, and by the second. It costs twenty times as much."""
        values = self.first.values[:, :, None].repeat(len(ROLLS), axis=2)
        chances = self.first.chances[:, :, None].repeat(len(ROLLS), axis=2)
        if (going_on := self._boards[:, THEIRS, OFF] < CHECKERS).any():
            after = self._lookahead.after_each_roll(self._boards[going_on], [self._stakes], 0)
            where = going_on.reshape(values.shape[:2])
            values[where], chances[where] = after.values[self._stakes], after.chances
        return ByRoll(values, chances)
