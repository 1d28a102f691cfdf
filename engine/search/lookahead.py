"""Looking ahead through every roll, for many boards at once. Depth counts as GNU Backgammon's plies do."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.plays import ROLL_CHANCES, ROLLS, best_of_each, expand
from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards
from engine.search.equity import equities_lost, payoffs, rolling_values
from engine.search.evaluator import WIN, Chances, for_opponent
from engine.search.janowski import Values, efficiencies
from engine.search.judge import Judge

SCOUT_COST = 1 / 10
"""What finding and scouting a play costs, in evaluations."""
LAST_PLAYS_BEHIND = 0.06
"""The last roll of a search is nearly all of its cost, so there the net sees only the scout's close calls."""


@dataclass(frozen=True)
class Outlook:
    """For the side on roll on each board: its chances, and its value at each of the stakes asked for."""

    chances: Chances
    values: dict[Stakes, Values]


class Lookahead:
    def __init__(self, judge: Judge, long: bool) -> None:
        self._judge, self._long = judge, long
        self.spent = 0.0
        """Evaluations so far."""

    def before_cube(
        self, boards: Boards, cubes: Iterable[Stakes], depth: int, known: Chances | None = None
    ) -> Outlook:
        """The side on roll may still double. `known` are the boards' own chances, if already evaluated."""
        cubes = list(cubes)
        doubled = {stakes: stakes.doubled for stakes in cubes if stakes.may_double}
        rolling = self.rolling(boards, dict.fromkeys([*cubes, *doubled.values()]), depth, known)
        values = {stakes: rolling.values[stakes] for stakes in cubes}
        for stakes, taken in doubled.items():
            values[stakes] = np.maximum(
                values[stakes], np.minimum(rolling.values[taken], payoffs(stakes)[WIN])
            )
        return Outlook(rolling.chances, values)

    def rolling(
        self, boards: Boards, cubes: Iterable[Stakes], depth: int, known: Chances | None = None
    ) -> Outlook:
        """The side on roll has not doubled. Plays on the way are chosen for the first of `cubes`."""
        chances = self._evaluate(boards) if known is None else known.copy()
        efficiency = efficiencies(self._long, boards)
        values = {stakes: rolling_values(chances, efficiency, stakes) for stakes in cubes}
        if depth and (going_on := boards[:, THEIRS, OFF] < CHECKERS).any():
            after = self.after_each_roll(boards[going_on], values, depth - 1)
            chances[going_on] = ROLL_CHANCES @ after.chances
            for stakes, value in values.items():
                value[going_on] = after.values[stakes] @ ROLL_CHANCES
        return Outlook(chances, values)

    def after_each_roll(self, boards: Boards, cubes: Iterable[Stakes], depth: int) -> Outlook:
        """The mover's outlook after the best play of each roll, by board and by row of ROLLS."""
        turned = {stakes: stakes.turned for stakes in cubes}
        results, chances = self.best_results(boards, next(iter(turned)), is_last=not depth)
        theirs = self.before_cube(results, turned.values(), depth, chances)
        shape = len(boards), len(ROLLS)
        values = {stakes: -theirs.values[turned[stakes]].reshape(shape) for stakes in turned}
        return Outlook(for_opponent(theirs.chances).reshape(*shape, 6), values)

    def best_results(self, boards: Boards, stakes: Stakes, is_last: bool) -> tuple[Boards, Chances]:
        """What the best play of each roll leads to, board after board, as the opponent then sees it."""
        theirs = stakes.turned
        results, bounds = expand(
            self._long, boards.repeat(len(ROLLS), axis=0), np.tile(ROLLS, (len(boards), 1))
        )
        self.spent += SCOUT_COST * len(results)
        behind = LAST_PLAYS_BEHIND if is_last else np.inf
        results, bounds = self._judge.shortlist(results, bounds, equities_lost(theirs), behind)
        chances = self._evaluate(results)
        best = best_of_each(-self.before_cube(results, [theirs], 0, chances).values[theirs], bounds)
        return results[best], chances[best]

    def _evaluate(self, boards: Boards) -> Chances:
        self.spent += len(boards)
        return self._judge.evaluate(boards)
