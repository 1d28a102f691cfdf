"""Games as they are reviewed, exported and imported."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.match.actions import Action
from engine.match.match import Match, Score
from engine.match.terms import Terms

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


@dataclass(frozen=True)
class Record:
    names: tuple[str, str]
    games: tuple[Game, ...]
