"""Weighing a decision: the plays of a roll, a double and its answer, the luck of the dice."""

from dataclasses import dataclass

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices
from engine.rules.position import Position
from engine.rules.turn import Dice, Turn
from engine.search.equity import equity_of, unit_of
from engine.search.evaluator import LOSE, WIN
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead
from engine.search.medium import racing

DEEPEST = 3
FILTERS = {1: (8, 0.1), 2: (5, 0.05), 3: (3, 0.03)}
"""For each depth: how many plays reach it at most, and how far behind the best they may be."""
DECIDED = 0.001
"""A winning chance this near to 0 or 1 leaves the net only noise to choose by."""


@dataclass(frozen=True)
class Candidate:
    index: int
    """Among the turn's results."""
    equity: float
    win: float
    marses: tuple[float, float]
    """The chances to win by a mars or more, and to lose so."""
    depth: int


class Ranking:
    """The plays of a roll, of which the likeliest can be judged again, deeper."""

    def __init__(self, judge: Judge, turn: Turn, stakes: Stakes) -> None:
        self._lookahead = Lookahead(judge, turn.origin.variant.is_long)
        self._turn, self._stakes = turn, stakes
        self._boards = np.ascontiguousarray(turn.results[:, ::-1])
        self._known = judge.evaluate(self._boards)
        self._chances = self._known.copy()
        self._equities, self._depths = np.zeros(turn.choices), np.zeros(turn.choices, np.int64)
        self._judge_at(0, np.arange(turn.choices))
        self.spread = float(np.ptp(self._equities))
        """From the best play to the worst at depth 0, the only depth at which all are judged."""

    @property
    def spent(self) -> float:
        return self._lookahead.spent

    def contenders(self) -> list[int]:
        """The plays that deserve the next depth, best first."""
        order = self._order()
        depth, best = self._depths[order[0]], self._equities[order[0]]
        most, behind = FILTERS[int(depth) + 1]
        return [i for i in order[:most] if self._depths[i] == depth and best - self._equities[i] <= behind]

    def deepen(self, indices: list[int]) -> None:
        self._judge_at(int(self._depths.max()) + 1, np.unique(indices))

    def candidates(self) -> list[Candidate]:
        """The chosen play first; then the deeper judged before the rest, each by equity."""
        wins = self._chances[:, LOSE:].sum(axis=1).clip(0, 1).tolist()
        equities, depths = self._equities.tolist(), self._depths.tolist()
        marses = self._chances.reshape(-1, 2, 3)[:, :, 1:].sum(axis=2).tolist()
        return [
            Candidate(i, equities[i], wins[i], (marses[i][1], marses[i][0]), depths[i]) for i in self._order()
        ]

    def _judge_at(self, depth: int, indices: Indices) -> None:
        theirs = self._stakes.turned
        outlook = self._lookahead.before_cube(self._boards[indices], [theirs], depth, self._known[indices])
        self._equities[indices] = equity_of(-outlook.values[theirs], self._stakes)
        self._chances[indices], self._depths[indices] = outlook.chances, depth

    def _order(self) -> list[int]:
        order = np.lexsort((-self._equities, -self._depths))
        losing = self._chances[order[0], :LOSE].sum()
        if not DECIDED < losing < 1 - DECIDED:
            order = self._sensible_first(order)
        return [int(index) for index in order]

    def _sensible_first(self, order: Indices) -> Indices:
        """Among plays that are as good as the best: get home and off fast, which also saves a mars."""
        level = (self._depths[order] == self._depths[order[0]]) & (
            self._equities[order] > self._equities[order[0]] - 2 * DECIDED
        )
        tied = order[level]
        chosen = max(tied, key=lambda index: racing(self._turn.results[index]))
        return np.concatenate(([chosen], order[order != chosen]))


def rank_plays(judge: Judge, turn: Turn, stakes: Stakes, depth: int) -> list[Candidate]:
    ranking = Ranking(judge, turn, stakes)
    for _ in range(depth):
        ranking.deepen(ranking.contenders())
    return ranking.candidates()


@dataclass(frozen=True)
class CubeVerdict:
    """Equities for the side that may double."""

    no_double: float
    take: float
    win: float
    drop: float = 1.0
    marses: tuple[float, float] = (0.0, 0.0)
    """Its chances to win by a mars or more, and to lose so."""

    @property
    def gain(self) -> float:
        """Of doubling, against the right answer."""
        return min(self.take, self.drop) - self.no_double

    @property
    def double(self) -> bool:
        # In a certain win the two differ only by rounding, and a double ends the game sooner.
        return self.gain > (-1e-6 if self.no_double > 0 else 1e-6)

    @property
    def accept(self) -> bool:
        return self.take < self.drop


def weigh_cube(judge: Judge, position: Position, stakes: Stakes, depth: int) -> CubeVerdict:
    cubes = [stakes, stakes.doubled]
    outlook = Lookahead(judge, position.variant.is_long).rolling(position.board[None], cubes, depth)
    no_double, take = equity_of(np.concatenate([outlook.values[cube] for cube in cubes]), stakes).tolist()
    won, lost = outlook.chances[0].reshape(2, 3)[:, 1:].sum(axis=1).tolist()
    return CubeVerdict(
        no_double, take, float(outlook.chances[0, WIN:LOSE].sum().clip(0, 1)), marses=(won, lost)
    )


def luck_of(judge: Judge, position: Position, dice: Dice, stakes: Stakes, opening: bool = False) -> float:
    """The equity after the roll's best play, less the mean of that over all rolls."""
    cubes = [stakes, stakes.turned] if opening else [stakes]
    lookahead = Lookahead(judge, position.variant.is_long)
    mine, *theirs = (
        lookahead.after_each_roll(position.board[None], [cube], 0).values[cube][0] for cube in cubes
    )
    # An opening roll is no double, and either side may win it.
    mean = (mine - theirs[0])[ROLLS[:, 0] != ROLLS[:, 1]].mean() / 2 if opening else mine @ ROLL_CHANCES
    rolled = mine[ROLLS.tolist().index([max(dice), min(dice)])]
    return float(rolled - mean) / unit_of(stakes)
