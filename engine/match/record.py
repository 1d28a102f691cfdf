"""Games as they are reviewed, exported and imported."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.match.actions import Action, Cube, Play
from engine.match.match import Match, Score
from engine.match.terms import Terms
from engine.rules.steps import Rule

LONGEST_GAME = 1000
"""Plays. A longer game is not read from a file, and not reviewed."""


@dataclass(frozen=True)
class Game:
    """One game, which stands alone: an imported one may just stop, or follow a gap."""

    terms: Terms
    score: Score
    crawford: bool
    actions: tuple[Action, ...]
    hinted: frozenset[int] = frozenset()
    """The indices of the actions that followed a hint."""
    first_tries: tuple[tuple[int, Play | Cube | None], ...] = ()
    """What the tutor stopped, each after the index of its decision. None is not to double."""

    @property
    def start(self) -> Match:
        return Match.start(self.terms, self.score, self.crawford)

    @property
    def end(self) -> Match:
        return self.start.replay(self.actions)

    def moments(self) -> Iterator[tuple[Match, Action]]:
        """Each action with the state before it."""
        match = self.start
        for action in self.actions:
            yield match, action
            match = match.after(action)


class FaultKind(StrEnum):
    ILLEGAL_PLAY = "illegal-play"
    SKIPPED_PLAY = "skipped-play"
    """A roll was left unplayed, though it had a legal play."""
    WRONG_SCORE = "wrong-score"
    """The file scores the game otherwise than its moves do."""


@dataclass(frozen=True)
class Fault:
    """Something against the rules that stood in an imported match."""

    kind: FaultKind
    game: int
    """Among the record's games, from 1."""
    move: int
    """Among both sides' plays in the game, from 1. For a score, the last one."""
    side: int
    """Who made the play, or won the game."""
    line: int | None = None
    rule: Rule | None = None
    """None where the file gives only the position that an illegal play left."""


@dataclass(frozen=True)
class Record:
    names: tuple[str, str]
    games: tuple[Game, ...]
    date: datetime.date | None = None
    """When the match was played, if its file tells."""
    faults: tuple[Fault, ...] = ()
    member: str | None = None
    """Its file's name within a zip."""
