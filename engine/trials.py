"""Playing a position out many times at depth 0, with the cube, and with the luck of each roll taken away."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices, best_of_each, expand
from engine.rules.steps import CHECKERS, HOME, OFF, THEIRS, Board, Boards
from engine.search.equity import payoffs
from engine.search.evaluator import LOSE, WIN, Chances
from engine.search.janowski import Values
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead, Outlook

THROWS = np.repeat(np.arange(len(ROLLS)), np.rint(36 * ROLL_CHANCES).astype(int))
"""The row of ROLLS for each of the 36 throws."""
SLICE = 36
"""Boards that make a turn together."""
ROUNDING = 1e-6

Outcomes = Values
"""A row for each trial: the six chances of the side on roll, then its value."""
VALUE = 6


def dice_for(trials: int, seed: int | tuple[int, ...]) -> Iterator[Indices]:
    """Each trial's row of ROLLS, turn after turn. In every turn 36 trials share out the 36 throws."""
    random = np.random.default_rng(seed)
    rounds = np.tile(THROWS, (-(-trials // len(THROWS)), 1))
    while True:
        yield random.permuted(rounds, axis=1).ravel()[:trials]


def turned(outcomes: Outcomes) -> Outcomes:
    return np.column_stack((np.roll(outcomes[:, :VALUE], LOSE, axis=1), -outcomes[:, VALUE]))


class Trials:
    """Games from one board. Their mean is unbiased: a roll's luck averages nil, however poor the judge."""

    def __init__(self, judge: Judge, board: Board, stakes: Stakes, count: int) -> None:
        self._long = stakes.terms.variant.is_long
        self._lookahead = Lookahead(judge, self._long)
        self._boards = np.repeat(board[None], count, axis=0)
        self.outcomes = np.zeros((count, VALUE + 1))
        """Complete once `play` has run."""
        self._open = {stakes: list(range(count))}
        """The unfinished trials by their stakes, which like all else are seen from the side on roll."""

    @property
    def spent(self) -> float:
        """Evaluations so far."""
        return self._lookahead.spent

    def play(self, dice: Iterable[Indices], cube_first: bool = True) -> None:
        """Where the dice run out, a trial ends with the judge's opinion."""
        turns = 0
        for rolls in dice:
            if not self._open:
                break
            playing, self._open = self._open, defaultdict(list)
            for stakes, trials in _slices(playing):
                self._turn(stakes, trials, rolls, stakes.may_double and (cube_first or turns > 0))
            self.outcomes, turns = turned(self.outcomes), turns + 1
        for stakes, trials in _slices(self._open):
            self._settle(stakes, trials)
        if turns % 2:
            self.outcomes = turned(self.outcomes)

    def _turn(self, stakes: Stakes, trials: Indices, rolls: Indices, may_double: bool) -> None:
        if (known := _is_known(self._boards[trials], stakes)).any():
            self._settle(stakes, trials[known])
        if not len(trials := trials[~known]):
            return
        # The luck needs every roll's value, which gives the cube's decisions at depth 1 for nothing.
        cubes = [stakes, stakes.doubled] if may_double else [stakes]
        after = self._after_each_roll(self._boards[trials], cubes)
        no_double, take = (after.values[cube] @ ROLL_CHANCES for cube in (stakes, cubes[-1]))
        cash = np.full(len(trials), payoffs(stakes)[WIN])
        doubled = np.minimum(take, cash) > no_double + ROUNDING
        dropped = doubled & (take >= cash)
        self.outcomes[trials[dropped]] += _outcomes(ROLL_CHANCES @ after.chances, cash)[dropped]
        for cube, rolling in (stakes, ~doubled), (cubes[-1], doubled & ~dropped):
            if rolling.any():
                by_roll = _outcomes(after.chances[rolling], after.values[cube][rolling])
                self._roll(cube, trials[rolling], rolls[trials[rolling]], by_roll)

    def _after_each_roll(self, boards: Boards, cubes: list[Stakes]) -> Outlook:
        """In the first turns many trials stand alike, and a short rollout is little else."""
        distinct, which = np.unique(boards, axis=0, return_inverse=True)
        after = self._lookahead.after_each_roll(distinct, cubes, 0)
        return Outlook(after.chances[which], {cube: values[which] for cube, values in after.values.items()})

    def _roll(self, stakes: Stakes, trials: Indices, rolls: Indices, by_roll: Outcomes) -> None:
        self.outcomes[trials] -= by_roll[np.arange(len(trials)), rolls] - ROLL_CHANCES @ by_roll
        theirs = stakes.turned
        # The net sees every play. The scout's slips would count against the side whose game is harder.
        results, bounds = expand(self._long, self._boards[trials], ROLLS[rolls])
        values = -self._lookahead.before_cube(results, [theirs], 0).values[theirs]
        self._boards[trials] = results[best_of_each(values, bounds)]
        self._open[theirs] += trials.tolist()

    def _settle(self, stakes: Stakes, trials: Indices) -> None:
        outlook = self._lookahead.before_cube(self._boards[trials], [stakes], 0)
        self.outcomes[trials] += _outcomes(outlook.chances, outlook.values[stakes])


def _slices(trials_by_stakes: dict[Stakes, list[int]]) -> Iterator[tuple[Stakes, Indices]]:
    for stakes, trials in trials_by_stakes.items():
        for first in range(0, len(trials), SLICE):
            yield stakes, np.array(trials[first : first + SLICE])


def _outcomes(chances: Chances, values: Values) -> Outcomes:
    return np.concatenate((chances, values[..., None]), axis=-1)


def _is_known(boards: Boards, stakes: Stakes) -> np.ndarray:
    """Whether the game is over, or in the bear-off table, which knows nothing of the cube."""
    cubeless = not (stakes.may_double or stakes.turned.may_double)
    in_table = ~boards[:, :, HOME + 1 :].any(axis=(1, 2))
    return np.asarray((boards[:, THEIRS, OFF] == CHECKERS) | (in_table & cubeless))
