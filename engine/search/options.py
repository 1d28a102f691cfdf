"""The few plays of a roll that a person would weigh, as three judges of falling skill see them."""

from dataclasses import dataclass

import numpy as np

from engine.match.stakes import Stakes
from engine.rules.steps import MINE, OFF, Boards
from engine.rules.turn import Turn
from engine.search import medium
from engine.search.decisions import DECIDED, Candidate, Ranking
from engine.search.equity import equities_lost
from engine.search.janowski import Values
from engine.search.judge import Judge

MOST_OPTIONS = 10
"""People make one of the net's first ten plays 99 times in 100."""


@dataclass(frozen=True)
class Options:
    turn: Turn
    candidates: list[Candidate]
    """The net's choice first."""
    scouted: Values
    """The scout's equity of each."""
    merits: Values
    """What Medium's rules of thumb make of each."""
    spread: float
    """From the best to the worst of all the roll's plays."""

    @classmethod
    def of(cls, judge: Judge, turn: Turn, stakes: Stakes) -> "Options":
        ranking = Ranking(judge, turn, stakes)
        candidates = ranking.candidates()[:MOST_OPTIONS]
        boards = turn.results[[candidate.index for candidate in candidates]]
        chances = (judge.scout or judge.evaluate)(np.ascontiguousarray(boards[:, ::-1]))
        scouted = (chances @ equities_lost(stakes.turned)).astype(np.float64)
        return cls(
            turn, candidates, scouted, medium.merits(turn.origin.variant.is_long, boards), ranking.spread
        )

    @property
    def indices(self) -> list[int]:
        return [candidate.index for candidate in self.candidates]

    @property
    def boards(self) -> Boards:
        return self.turn.results[self.indices]

    @property
    def losses(self) -> Values:
        equities = np.array([candidate.equity for candidate in self.candidates])
        return np.asarray(np.maximum(equities[0] - equities, 0))

    @property
    def dislikes(self) -> Values:
        """Medium's, from 0 for its favourite, and scaled since its weights differ between the games."""
        behind = np.minimum(self.merits.max() - self.merits, 40)
        return np.asarray(behind / (behind.mean() + 1))

    @property
    def is_race(self) -> bool:
        """Nothing matters any more but getting home and off."""
        origin = self.turn.origin
        bears_off = origin.variant.is_long and bool(self.boards[0, MINE, OFF])
        return bears_off or not origin.in_contact or not DECIDED < self.candidates[0].win < 1 - DECIDED

    @property
    def waste(self) -> Values:
        """How much less each does to get home and off than the net's choice, in pips."""
        merits = np.array([medium.racing(board) for board in self.boards])
        return np.asarray(merits[0] - merits)
