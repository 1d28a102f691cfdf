"""Many games stepped together, turned into positions with the chances to learn for them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.rules.plays import ROLL_CHANCES, ROLLS, Indices, best_of_each, expand
from engine.rules.position import Variant
from engine.rules.steps import CHECKERS, OFF, THEIRS, Boards, in_contact
from engine.search.evaluator import Chances, for_opponent
from engine.search.judge import POINTS_LOST, Judge, Worth
from nets.training.starts import Starts

GAMES = 256
TURNS = 32
SLICE = 48
"""Boards that are searched together: their results stay in the processor's cache."""
TRACE = 0.4
"""The λ of TD(λ): how much of a later surprise is passed back a turn."""
NOISE = 0.012
"""Equity noise in the choice of a play, so that the net also learns the plays that it nearly makes."""
SLIPS = 0.01
"""The share of plays that are random."""
LEAST_INTEREST, RACE_INTEREST = 0.08, 0.2


@dataclass(frozen=True)
class Samples:
    boards: Boards
    targets: Chances
    games: int
    rolls: Indices | None = None
    """For each board, the number of the roll that it is a result of. Boards of one roll are rivals."""

    @property
    def losses(self) -> NDArray[np.float64]:
        """By how much each board trails the best of its rivals."""
        assert self.rolls is not None
        equities, best = self.targets @ POINTS_LOST, np.full(self.rolls.max() + 1, -np.inf)
        np.maximum.at(best, self.rolls, equities)
        return np.asarray(best[self.rolls] - equities)


@dataclass(frozen=True)
class Lines:
    """How the games of a lesson went, by turn and game. The rolls are numbered in the same order."""

    boards: Boards
    dice: Indices
    played: Indices
    """The result that was played, among the lesson's boards, or -1 if the roll was not taught."""
    over: NDArray[np.bool_]


def points_lost(long: bool) -> Worth:
    """What self-play plays for. Long nardy is mostly played without the koks."""
    return POINTS_LOST.clip(-2, 2) if long else POINTS_LOST


def after_best_plays(long: bool, judge: Judge, boards: Boards, dice: Indices, behind: float) -> Chances:
    """The opponent's chances. The net sees no play that trails the scout's choice by more than `behind`."""
    results, bounds = judge.shortlist(*expand(long, boards, dice), points_lost(long), behind)
    chances = judge.evaluate(results)
    return chances[best_of_each((chances @ points_lost(long)).astype(np.float64), bounds)]


def mean_over_rolls(long: bool, judge: Judge, boards: Boards, behind: float = np.inf) -> Chances:
    """The chances at depth 1."""
    means = np.empty((len(boards), 6), np.float32)
    for first in range(0, len(boards), SLICE):
        some = boards[first : first + SLICE]
        rolled = some.repeat(len(ROLLS), axis=0), np.tile(ROLLS, (len(some), 1))
        by_roll = for_opponent(after_best_plays(long, judge, *rolled, behind))
        means[first : first + SLICE] = ROLL_CHANCES @ by_roll.reshape(len(some), len(ROLLS), 6)
    return means


class SelfPlay:
    """At depth 0 a position learns from the roll that came; at depth 1 from all 21, without luck."""

    def __init__(self, variant: Variant, depth: int, starts: Starts, random: np.random.Generator) -> None:
        self._long, self._depth, self._starts, self._random = variant.is_long, depth, starts, random
        self._points_lost = points_lost(variant.is_long)
        self._boards = starts.draw(GAMES)

    def lesson(self, judge: Judge) -> Samples:
        boards, targets, arrivals, follows, games = [], [], [], [], 0
        for _ in range(TURNS):
            best, arrival, played = self._play(judge, self._random.integers(1, 7, (GAMES, 2)))
            over = played[:, THEIRS, OFF] == CHECKERS
            boards.append(self._boards)
            targets.append(
                mean_over_rolls(self._long, judge, self._boards) if self._depth else arrival.copy()
            )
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
        slips = self._random.random(GAMES) < SLIPS
        played[slips] = at_random[slips]
        return played

    def _any_of_each(self, results: Boards, bounds: Indices) -> Boards:
        return results[self._random.integers(bounds[:-1], bounds[1:])]

    def _equities(self, chances: Chances) -> NDArray[np.float64]:
        return (chances @ self._points_lost).astype(np.float64)

    def _move_on(self, played: Boards, over: np.ndarray) -> int:
        finished = int(over.sum())
        self._boards = played
        self._boards[over] = self._starts.draw(finished)
        return finished


class TaughtPlay(SelfPlay):
    """A teacher judges the likeliest results of a roll and one more at random, and the pupil learns all."""

    def __init__(self, variant: Variant, starts: Starts, random: np.random.Generator) -> None:
        super().__init__(variant, 0, starts, random)
        shape = TURNS, GAMES
        self.lines = Lines(
            np.tile(self._boards, (TURNS, 1, 1, 1)),
            np.ones((*shape, 2), np.int64),
            np.full(shape, -1),
            np.zeros(shape, np.bool_),
        )
        """Those of the latest lesson."""

    def lesson(self, judge: Judge) -> Samples:
        """`judge` is the teacher, with the pupil's scout, which plays the rolls that are left out."""
        boards, targets, rolls, games = [], [], [], 0
        self.lines.played[:] = -1
        for turn in range(TURNS):
            self.lines.boards[turn], self.lines.dice[turn] = (
                self._boards,
                self._random.integers(1, 7, (GAMES, 2)),
            )
            everything, all_bounds = expand(self._long, self._boards, self.lines.dice[turn])
            results, bounds = judge.shortlist(everything, all_bounds)
            at_random, played = self._any_of_each(everything, all_bounds), results[bounds[:-1]]
            taught = self._random.random(GAMES) < self._interest(judge)
            game_of = np.arange(GAMES).repeat(np.diff(bounds))
            listed, unlisted = taught[game_of], taught & (np.diff(all_bounds) > np.diff(bounds))
            boards.append(np.concatenate((results[listed], at_random[unlisted])))
            targets.append(judge.evaluate(boards[-1]))
            game_of = np.concatenate((game_of[listed], np.flatnonzero(unlisted)))
            rolls.append(turn * GAMES + game_of)
            chances = np.zeros((len(results), 6), np.float32)
            chances[listed] = targets[-1][: listed.sum()]
            played[taught] = self._choose(results, chances, bounds, at_random)[taught]
            (made,) = (boards[-1] == played[game_of]).all(axis=(1, 2)).nonzero()
            self.lines.played[turn, game_of[made]] = made + sum(map(len, boards[:-1]))
            self.lines.over[turn] = played[:, THEIRS, OFF] == CHECKERS
            games += self._move_on(played, self.lines.over[turn])
        return Samples(np.concatenate(boards), np.concatenate(targets), games, np.concatenate(rolls))

    def _interest(self, judge: Judge) -> NDArray[np.float64]:
        """The chance that each game's roll is taught: high in contact while the result is open."""
        assert judge.scout
        chances = judge.scout(self._boards)
        doubt = np.sqrt((chances @ POINTS_LOST**2 - (chances @ POINTS_LOST) ** 2).clip(0))
        contact = [in_contact(self._long, board) for board in self._boards]
        return np.asarray(LEAST_INTEREST + doubt * np.where(contact, 1, RACE_INTEREST))
