"""Many games stepped together, turned into positions with the chances to learn for them."""

from dataclasses import dataclass

import numpy as np

from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices, best_of_each, expand
from engine.rules.position import Position, Variant
from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards
from engine.search.evaluator import Chances, for_opponent
from engine.search.judge import POINTS_LOST, Judge

GAMES = 512
TURNS = 16
TRACE = 0.4
"""The λ of TD(λ): how much of a later surprise is passed back a turn."""
NOISE = 0.012
"""Equity noise in the choice of a play, so that the net also learns the plays that it nearly makes."""
WILD_SHARE, WILD_TURNS = 0.25, 20
"""Some games open with random plays: back games and primes are rare in good play, and common in people's."""
SLIPS = 0.01
"""The share of other plays that are random."""


@dataclass(frozen=True)
class Lesson:
    boards: Boards
    targets: Chances
    games: int


class SelfPlay:
    """At depth 0 a position learns from the roll that came; at depth 1 from all 21, without luck."""

    def __init__(self, variant: Variant, depth: int, random: np.random.Generator) -> None:
        self._long, self._depth, self._random = variant.is_long, depth, random
        self._start = Position.start(variant).board
        self._points_lost = POINTS_LOST.clip(-2, 2) if variant.is_long else POINTS_LOST
        self._boards = np.repeat(self._start[None], GAMES, axis=0)
        self._wild_turns = np.zeros(GAMES, np.int64)

    def lesson(self, judge: Judge) -> Lesson:
        boards, targets, arrivals, follows, games = [], [], [], [], 0
        for _ in range(TURNS):
            best, arrival, played = self._play(judge, self._random.integers(1, 7, (GAMES, 2)))
            over = played[:, THEIRS, OFF] == CHECKERS
            boards.append(self._boards)
            targets.append(self._mean_over_rolls(judge) if self._depth else arrival.copy())
            arrivals.append(arrival)
            follows.append((best == played).all(axis=(1, 2)) & ~over)
            games += self._move_on(played, over)
        for turn in reversed(range(TURNS - 1)):
            surprise = for_opponent(targets[turn + 1]) - arrivals[turn]
            targets[turn] += TRACE * follows[turn][:, None] * surprise
        return Lesson(np.concatenate(boards), np.concatenate(targets), games)

    def _play(self, judge: Judge, rolls: Indices) -> tuple[Boards, Chances, Boards]:
        """For each game's roll: the best result, the mover's chances after it, and the result to play."""
        everything, all_bounds = expand(self._long, self._boards, rolls)
        results, bounds = judge.shortlist(everything, all_bounds)
        chances = judge.evaluate(results)
        equities = (chances @ self._points_lost).astype(np.float64)
        best = best_of_each(equities, bounds)
        played = results[best_of_each(self._random.normal(equities, NOISE), bounds)]
        wild = (self._wild_turns > 0) | (self._random.random(GAMES) < SLIPS)
        played[wild] = everything[self._random.integers(all_bounds[:-1][wild], all_bounds[1:][wild])]
        return results[best], for_opponent(chances[best]), played

    def _mean_over_rolls(self, judge: Judge) -> Chances:
        by_roll = [self._play(judge, np.tile(roll, (GAMES, 1)))[1] for roll in ROLLS]
        return np.tensordot(ROLL_CHANCES, by_roll, 1).astype(np.float32)

    def _move_on(self, played: Boards, over: np.ndarray) -> int:
        finished = int(over.sum())
        wild = self._random.random(finished) < WILD_SHARE
        self._wild_turns -= 1
        self._wild_turns[over] = wild * self._random.integers(2, WILD_TURNS, finished)
        self._boards = played
        self._boards[over] = self._start
        return finished
