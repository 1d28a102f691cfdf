"""Any position answered at a given depth: its plays, the cost of one of them, its cube."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.match.stakes import Stakes
from engine.review.verdicts import CubeAdvice
from engine.rules.position import Position
from engine.rules.steps import Board, Rule
from engine.rules.turn import IllegalMove, Steps, Turn
from engine.search.decisions import Ranking
from engine.search.equity import equity_of
from engine.search.evaluator import for_opponent
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead

LISTED = 5


@dataclass(frozen=True)
class Odds:
    """How the game would end if played out. A win includes its marses, and a mars its kokses."""

    win: float
    win_mars: float
    win_koks: float
    lose_mars: float
    lose_koks: float

    @classmethod
    def of(cls, chances: np.ndarray) -> Self:
        """From six exclusive chances."""
        koks, mars, win = chances[2::-1].cumsum().clip(0, 1).tolist()
        lose_koks, lose_mars = chances[5:3:-1].cumsum().clip(0, 1).tolist()
        return cls(win, mars, koks, lose_mars, lose_koks)

    @property
    def turned(self) -> "Odds":
        """The opponent's."""
        return Odds(1 - self.win, self.lose_mars, self.lose_koks, self.win_mars, self.win_koks)


@dataclass(frozen=True)
class JudgedPlay:
    steps: Steps
    equity: float
    loss: float
    """By how much it trails the best of those judged with it."""
    odds: Odds
    error: float = 0.0
    """In a rollout, the standard error of the equity."""
    loss_error: float = 0.0


@dataclass(frozen=True)
class JudgedCube:
    """For the side on roll."""

    no_double: float
    take: float | None
    """None where the side has no cube, or no use for it."""
    odds: Odds
    drop: float = 1.0
    no_double_error: float = 0.0
    """In a rollout, the standard error."""
    take_error: float = 0.0

    @property
    def should_take(self) -> bool:
        """A double that can gain nothing is taken, since a drop would lose the match."""
        return self.take is None or self.take < self.drop

    @property
    def advice(self) -> CubeAdvice | None:
        if self.take is None:
            return None
        return CubeAdvice.of(min(self.take, self.drop) - self.no_double, self.should_take)


def analyse_plays(
    judge: Judge, turn: Turn, stakes: Stakes, depth: int, count: int = LISTED, played: Steps | None = None
) -> tuple[JudgedPlay, ...]:
    """The best `count` plays, best first and all at `depth`. `played` is among them, or follows them.

    Raises IllegalMove if the rules forbid `played`.
    """
    given = {} if played is None else {_index_of(turn, played): played}
    indices = dict.fromkeys([*_likeliest(judge, turn, stakes, depth, count), *given])
    plays = (given.get(index, turn.ending(index).steps) for index in indices)
    judged = ranked(judge_play(judge, turn, stakes, steps, depth) for steps in plays)
    return tuple(play for place, play in enumerate(judged) if place < count or play.steps == played)


def judge_play(judge: Judge, turn: Turn, stakes: Stakes, steps: Steps, depth: int) -> JudgedPlay:
    """One play by itself, and so without a loss."""
    theirs, boards = stakes.turned, result_of(turn, steps)[None, ::-1].copy()
    outlook = Lookahead(judge, turn.origin.variant.is_long).before_cube(boards, [theirs], depth)
    equity = float(equity_of(-outlook.values[theirs], stakes)[0])
    return JudgedPlay(steps, equity, 0.0, Odds.of(for_opponent(outlook.chances[0])))


def ranked(plays: Iterable[JudgedPlay]) -> list[JudgedPlay]:
    """Best first, each with its loss."""
    # Rounded, so that in a decided game the sensible play, which comes first, stays ahead of the net's noise.
    order = sorted(plays, key=lambda play: -round(play.equity, 3))
    return [replace(play, loss=max(order[0].equity - play.equity, 0.0)) for play in order]


def analyse_cube(judge: Judge, position: Position, stakes: Stakes, depth: int) -> JudgedCube:
    cubes = cubes_to_compare(stakes)
    outlook = Lookahead(judge, position.variant.is_long).rolling(position.board[None], cubes, depth)
    no_double, *take = (float(equity_of(outlook.values[cube], stakes)[0]) for cube in cubes)
    return JudgedCube(no_double, take[0] if take else None, Odds.of(outlook.chances[0]))


def cubes_to_compare(stakes: Stakes) -> list[Stakes]:
    return [stakes, stakes.doubled] if stakes.may_double else [stakes]


def result_of(turn: Turn, steps: Steps) -> Board:
    """The mover's board after a whole play. Raises IllegalMove if the rules forbid it."""
    ended = turn.through(steps)
    if ended.steps_left:
        raise IllegalMove(Rule.BOTH_DICE)
    return ended.position.board


def _index_of(turn: Turn, steps: Steps) -> int:
    return int((turn.results == result_of(turn, steps)).all(axis=(1, 2)).argmax())


def _likeliest(judge: Judge, turn: Turn, stakes: Stakes, depth: int, count: int) -> list[int]:
    """The plays that deserve `depth`, best first."""
    ranking = Ranking(judge, turn, stakes)

    def leaders() -> list[int]:
        return [candidate.index for candidate in ranking.candidates()[:count]]

    for _ in range(depth - 1):
        ranking.deepen(leaders() + ranking.contenders())
    return leaders() + ranking.contenders() if depth else leaders()
