"""Many games stepped together, turned into positions with the chances to learn for them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices, best_of_each, expand
from engine.rules.position import Position, Variant
from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards, in_contact
from engine.search.evaluator import Chances, for_opponent
from engine.search.judge import POINTS_LOST, Judge, Worth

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
LEAST_INTEREST, RACE_INTEREST = 0.08, 0.2
CLOSE = 0.08
"""A result this near to its roll's best is a contender."""


@dataclass(frozen=True)
class Samples:
    boards: Boards
    targets: Chances
    games: int
    rolls: Indices | None = None
    """For each board, the number of the roll that it is a result of. Boards of one roll are rivals."""

    @property
    def contenders(self) -> NDArray[np.bool_]:
        """Which boards are close to the best of their rivals."""
        assert self.rolls is not None
        equities, best = self.targets @ POINTS_LOST, np.full(self.rolls.max() + 1, -np.inf)
        np.maximum.at(best, self.rolls, equities)
        return np.asarray(equities > best[self.rolls] - CLOSE)


def points_lost(long: bool) -> Worth:
    """What self-play plays for. Long nardy is mostly played without the koks."""
    return POINTS_LOST.clip(-2, 2) if long else POINTS_LOST


class SelfPlay:
    """At depth 0 a position learns from the roll that came; at depth 1 from all 21, without luck."""

    def __init__(self, variant: Variant, depth: int, random: np.random.Generator) -> None:
        self._long, self._depth, self._random = variant.is_long, depth, random
        self._start = Position.start(variant).board
        self._points_lost = points_lost(variant.is_long)
        self._boards = np.repeat(self._start[None], GAMES, axis=0)
        self._wild_turns = np.zeros(GAMES, np.int64)

    def lesson(self, judge: Judge) -> Samples:
        boards, targets, arrivals, follows, games = [], [], [], [], 0
        for _ in range(TURNS):
            best, arrival, played = self._play(judge, self._random.integers(1, 7, (GAMES, 2)))
            over = played[:, THEIRS, OFF] == CHECKERS
            boards.append(self._boards)
            targets.append(self._mean_over_rolls(judge, self._boards) if self._depth else arrival.copy())
            arrivals.append(arrival)
            follows.append((best == played).all(axis=(1, 2)) & ~over)
            games += self._move_on(played, over)
        for turn in reversed(range(TURNS - 1)):
            surprise = for_opponent(targets[turn + 1]) - arrivals[turn]
            targets[turn] += TRACE * follows[turn][:, None] * surprise
        return Samples(np.concatenate(boards), np.concatenate(targets), games)

    def _play(self, judge: Judge, rolls: Indices) -> tuple[Boards, Chances, Boards]:
        """For each game's roll: the best result, the mover's chances after it, and the result to play."""
        everything, all_bounds = expand(self._long, self._boards, rolls)
        results, bounds = judge.shortlist(everything, all_bounds)
        chances = judge.evaluate(results)
        best = best_of_each(self._equities(chances), bounds)
        played = self._choose(results, chances, bounds, self._any_of_each(everything, all_bounds))
        return results[best], for_opponent(chances[best]), played

    def _choose(self, results: Boards, chances: Chances, bounds: Indices, at_random: Boards) -> Boards:
        played = results[best_of_each(self._random.normal(self._equities(chances), NOISE), bounds)]
        wild = (self._wild_turns > 0) | (self._random.random(GAMES) < SLIPS)
        played[wild] = at_random[wild]
        return played

    def _any_of_each(self, results: Boards, bounds: Indices) -> Boards:
        return results[self._random.integers(bounds[:-1], bounds[1:])]

    def _equities(self, chances: Chances) -> NDArray[np.float64]:
        return (chances @ self._points_lost).astype(np.float64)

    def _mean_over_rolls(self, judge: Judge, boards: Boards) -> Chances:
        rolled = expand(self._long, boards.repeat(len(ROLLS), axis=0), np.tile(ROLLS, (len(boards), 1)))
        results, bounds = judge.shortlist(*rolled)
        chances = judge.evaluate(results)
        by_roll = for_opponent(chances[best_of_each(self._equities(chances), bounds)])
        return (ROLL_CHANCES @ by_roll.reshape(len(boards), len(ROLLS), 6)).astype(np.float32)

    def _move_on(self, played: Boards, over: np.ndarray) -> int:
        finished = int(over.sum())
        wild = self._random.random(finished) < WILD_SHARE
        self._wild_turns -= 1
        self._wild_turns[over] = wild * self._random.integers(2, WILD_TURNS, finished)
        self._boards = played
        self._boards[over] = self._start
        return finished


class TaughtPlay(SelfPlay):
    """A teacher judges the likeliest results of a roll and one more at random, and the pupil learns all."""

    def __init__(self, variant: Variant, random: np.random.Generator) -> None:
        super().__init__(variant, 0, random)

    def lesson(self, judge: Judge) -> Samples:
        """`judge` is the teacher, with the pupil's scout, which plays the rolls that are left out."""
        boards, targets, rolls, games = [], [], [], 0
        for turn in range(TURNS):
            everything, all_bounds = expand(self._long, self._boards, self._random.integers(1, 7, (GAMES, 2)))
            results, bounds = judge.shortlist(everything, all_bounds)
            at_random, played = self._any_of_each(everything, all_bounds), results[bounds[:-1]]
            taught = self._random.random(GAMES) < self._interest(judge)
            game_of = np.arange(GAMES).repeat(np.diff(bounds))
            listed, unlisted = taught[game_of], taught & (np.diff(all_bounds) > np.diff(bounds))
            boards.append(np.concatenate((results[listed], at_random[unlisted])))
            targets.append(judge.evaluate(boards[-1]))
            rolls.append(turn * GAMES + np.concatenate((game_of[listed], np.flatnonzero(unlisted))))
            chances = np.zeros((len(results), 6), np.float32)
            chances[listed] = targets[-1][: listed.sum()]
            played[taught] = self._choose(results, chances, bounds, at_random)[taught]
            games += self._move_on(played, played[:, THEIRS, OFF] == CHECKERS)
        return Samples(np.concatenate(boards), np.concatenate(targets), games, np.concatenate(rolls))

    def _interest(self, judge: Judge) -> NDArray[np.float64]:
        """The chance that each game's roll is taught: high in contact while the result is open."""
        assert judge.scout
        chances = judge.scout(self._boards)
        doubt = np.sqrt((chances @ POINTS_LOST**2 - (chances @ POINTS_LOST) ** 2).clip(0))
        contact = [in_contact(self._long, board) for board in self._boards]
        return np.asarray(LEAST_INTEREST + doubt * np.where(contact, 1, RACE_INTEREST))
