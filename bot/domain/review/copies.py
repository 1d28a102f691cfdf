"""Telling which games of a file a person has already, whole or in part."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, product

from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame
from engine.match.actions import Arrange, Cube, Play

TELLING = 5
"""Plays. Games that agree for longer do not do so by chance."""


@dataclass(frozen=True)
class Course:
    """What every format keeps of a game: not who is side 0, the order of steps, or how it was given up."""

    moves: tuple[object, ...]
    starter: int
    is_finished: bool
    length: int
    """The match's, which a file of one game may not tell."""
    score: tuple[int, ...]

    @classmethod
    def of(cls, transcript: Transcript) -> "Course":
        game, end = transcript.game, transcript.match
        moves: list[object] = []
        starter = 0
        for match, action in game.moments():
            starter = starter if moves else match.mover
            if isinstance(action, Cube):
                moves.append(action)
            elif isinstance(action, Play | Arrange):
                moves.append((sorted(match.dice or ()), match.after(action).position))
        if end.in_game and isinstance(game.actions[-1], Arrange):
            moves.pop()  # The file was cut off in the middle of a play.
        return cls(tuple(moves), starter, not end.in_game, game.terms.length, tuple(sorted(game.score)))

    @property
    def fullness(self) -> tuple[bool, int, bool]:
        return self.is_finished, len(self.moves), self.length > 0

    def begins(self, other: "Course") -> bool:
        return self.moves == (other.moves if self.is_finished else other.moves[: len(self.moves)])


@dataclass(frozen=True)
class Copy:
    """A game that a person has, which a new file holds too."""

    number: int
    """In the file, from 1."""
    known: FinishedGame
    is_turned: bool
    """Its side 0 is the file's side 1."""
    is_enough: bool
    """The file tells no more of the game."""
    is_better: bool
    """It goes on counting. Of two equal uploads the later counts, since it came with other games."""


def opening_of(actions: str) -> tuple[frozenset[str], ...]:
    """The first rolls in a game's lines, by which its copies are found without a replay."""
    rolls = map(frozenset, re.findall(r"^roll (\d) (\d)", actions, re.MULTILINE))
    return tuple(dropwhile(lambda roll: len(roll) == 1, rolls))[:TELLING]


def copies_in(match: Sequence[tuple[FinishedGame, Course]], file: Sequence[Course]) -> list[Copy]:
    """A short game may agree by chance, so it needs the same score, and other games that agree too."""
    copies, is_related = [], False
    for (number, new), (game, old) in product(enumerate(file, 1), match):
        is_telling = min(len(new.moves), len(old.moves)) >= TELLING
        is_in_place = (new.length, new.score) == (old.length, old.score)
        if (is_telling or is_in_place) and (new.begins(old) or old.begins(new)):
            is_related |= is_telling
            is_enough, is_better = old.fullness >= new.fullness, old.fullness > new.fullness
            is_own = not game.is_upload
            copies.append(
                Copy(number, game, old.starter != new.starter, is_own or is_enough, is_own or is_better)
            )
    return copies if is_related or len(copies) >= min(len(match), len(file)) else []


def holder_of(copies: Sequence[Copy], games: int) -> int | None:
    """A match that has all of a file's games, so that the file adds nothing."""
    held = {(copy.known.match_id, copy.number) for copy in copies if copy.is_enough}
    counts = Counter(match for match, _ in held)
    return min((match for match, count in counts.items() if count == games), default=None)


def side_in_file(copies: Sequence[Copy], person: int) -> int | None:
    """If the copies tell it, and agree."""
    sides = {own[0] ^ copy.is_turned for copy in copies if len(own := copy.known.sides_of(person)) == 1}
    return sides.pop() if len(sides) == 1 else None
