"""The computer's levels. A player is told the position, the dice and the stakes, and nothing else."""

import re
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Protocol

from engine.match.actions import Action, Cube, Play
from engine.match.match import Match, Phase
from engine.match.stakes import Stakes
from engine.rules.plays import ROLLS
from engine.rules.position import Position
from engine.rules.turn import Turn
from engine.search import medium
from engine.search.decisions import Candidate, CubeVerdict, Ranking, rank_plays, weigh_cube
from engine.search.humanlike import Habits, Humanlike
from engine.search.judge import Judge
from engine.search.lookahead import Lookahead

MASTER_BUDGET = 7_000
"""Evaluations for one play: a count rather than a time, so that every machine plays alike."""
CLOSE_CALL = 0.15
"""A cube decision this close is weighed again, deeper."""
PRS = range(2, 26)
PR_NAME = re.compile(r"pr([-+]?[0-9]+(?:\.[0-9]+)?)")
"""It also matches those out of range, so that their refusal can say so."""


class Level(StrEnum):
    """Four with a way of their own, and a human-like one for each PR."""

    _ignore_ = "each"

    EASY = "easy"
    MEDIUM = "medium"
    STRONG = "strong"
    MASTER = "master"
    for each in PRS:
        vars()[f"PR{each}"] = f"pr{each}"

    @classmethod
    def at(cls, pr: int) -> "Level":
        return cls(f"pr{pr}")

    @property
    def pr(self) -> int | None:
        """That of a human-like level."""
        named = PR_NAME.fullmatch(self)
        return int(named[1]) if named else None


CLASSIC = (Level.EASY, Level.MEDIUM, Level.STRONG, Level.MASTER)


class Player(Protocol):
    def play(self, turn: Turn, stakes: Stakes) -> int:
        """The index of the chosen one among the turn's results."""

    def doubles(self, position: Position, stakes: Stakes) -> bool: ...

    def takes(self, position: Position, stakes: Stakes) -> bool:
        """Position and stakes are the doubler's."""


@dataclass(frozen=True)
class Easy:
    random: Random

    def play(self, turn: Turn, stakes: Stakes) -> int:
        return self.random.randrange(turn.choices)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return False

    def takes(self, position: Position, stakes: Stakes) -> bool:
        return True


class Medium:
    """Doubles with a lead of 8% in the race, and takes up to 12% behind. Contact doubles both figures."""

    def play(self, turn: Turn, stakes: Stakes) -> int:
        return int(medium.merits(turn.origin.variant.is_long, turn.results).argmax())

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        nothing_to_lose = stakes.away is not None and stakes.away[1] <= stakes.cube
        leads = medium.race_lead(position) >= 0.08 * (1 + position.in_contact)
        return nothing_to_lose or (leads and stakes.cube < 8)  # A rule of thumb earns no higher stakes.

    def takes(self, position: Position, stakes: Stakes) -> bool:
        return medium.race_lead(position) <= 0.12 * (1 + position.in_contact)


@dataclass(frozen=True)
class Searcher:
    """Judges everything at one depth. At depth 0 this is Strong."""

    judge: Judge
    depth: int = 0

    def rank(self, turn: Turn, stakes: Stakes) -> list[Candidate]:
        return rank_plays(self.judge, turn, stakes, self.depth)

    def weigh(self, position: Position, stakes: Stakes) -> CubeVerdict:
        return weigh_cube(self.judge, position, stakes, self.depth)

    def play(self, turn: Turn, stakes: Stakes) -> int:
        """The first of `rank`, but a play that has no rival left is searched no further."""
        if turn.choices == 1:
            return 0
        ranking = Ranking(self.judge, turn, stakes)
        for _ in range(self.depth):
            if len(close := ranking.contenders()) > 1:
                ranking.deepen(close)
        return ranking.candidates()[0].index

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return self.weigh(position, stakes).double

    def takes(self, position: Position, stakes: Stakes) -> bool:
        return self.weigh(position, stakes).accept


@dataclass(frozen=True)
class Master(Searcher):
    """Depth 1, and depth 2 on close calls while the budget lasts."""

    depth: int = 1

    def rank(self, turn: Turn, stakes: Stakes) -> list[Candidate]:
        ranking = Ranking(self.judge, turn, stakes)
        ranking.deepen(ranking.contenders())
        if len(close := ranking.contenders()) == 1:
            return ranking.candidates()
        # Depth 2 goes through the mover's next rolls, which are about as wide as the present ones.
        probe = Lookahead(self.judge, turn.origin.variant.is_long)
        probe.after_each_roll(turn.origin.board[None], [stakes], 0)
        cost_of_one = len(ROLLS) * probe.spent
        close = close[: max(int((MASTER_BUDGET - ranking.spent) / cost_of_one), 0)]
        if len(close) > 1:
            ranking.deepen(close)
        return ranking.candidates()

    def play(self, turn: Turn, stakes: Stakes) -> int:
        return self.rank(turn, stakes)[0].index if turn.choices > 1 else 0

    def weigh(self, position: Position, stakes: Stakes) -> CubeVerdict:
        verdict = super().weigh(position, stakes)
        close = min(abs(verdict.gain), abs(verdict.take - verdict.drop)) < CLOSE_CALL
        return weigh_cube(self.judge, position, stakes, self.depth + 1) if close else verdict


def player_at(level: Level, judge: Judge, habits: Habits, random: Random) -> Player:
    if level.pr:
        return Humanlike(judge, habits, level.pr, random)
    players: dict[Level, Player] = {
        Level.EASY: Easy(random),
        Level.MEDIUM: Medium(),
        Level.STRONG: Searcher(judge),
        Level.MASTER: Master(judge),
    }
    return players[level]


def decide(player: Player, match: Match) -> Action | None:
    """What the player does now, as the match's decider. None is to roll."""
    if match.phase is Phase.PLAY:
        turn = match.turn
        return Play(turn.ending(player.play(turn, match.stakes)).steps)
    if match.phase is Phase.ANSWER:
        return Cube.TAKE if player.takes(match.position, match.stakes) else Cube.DROP
    return Cube.DOUBLE if match.offers_cube and player.doubles(match.position, match.stakes) else None
