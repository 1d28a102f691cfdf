"""Games as they are reviewed, exported and imported."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from engine.match.actions import Action, Arrange, Cube, Play
from engine.match.match import Match, Score
from engine.match.terms import Terms
from engine.rules.position import Position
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

    def fingerprint(self) -> str:
        """The same for the same rolls, plays and doubles, in whatever format and under whatever names.

        Fingerprints are stored, so this must never change. It replays the game.
        """
        return sha256("\n".join(_course(self)).encode()).hexdigest()[:32]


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


def _course(game: Game) -> Iterator[str]:
    """Only what every format keeps: not who is side 0, the order of steps, or how a game was given up."""
    match = game.start
    for action in game.actions:
        before, match = match, match.after(action)
        if isinstance(action, Cube):
            yield action.value
        elif isinstance(action, Play | Arrange):
            low, high = sorted(before.dice or (0, 0))
            yield f"{game.terms.variant} {game.terms.length} {high}{low} {_counts(match.position)}"


def _counts(position: Position) -> str:
    return bytes(position.mine + position.theirs).hex()
