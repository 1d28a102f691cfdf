"""One game as the lines of its actions. It is replayed only when its state is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bot.domain.play.moves import Move, choice_of, move_of, read_move, write_move
from engine.match.actions import Action, Arrange, Roll, read_action, write_action
from engine.match.match import Match, Score
from engine.match.record import Game
from engine.match.terms import Terms
from engine.rules.turn import Dice

REPLAYED_AT_ONCE = 40


@dataclass(frozen=True)
class Transcript:
    terms: Terms
    score: Score = (0, 0)
    crawford: bool = False
    lines: tuple[str, ...] = ()
    hinted: frozenset[int] = frozenset()
    """The indices of the lines that followed a hint."""
    first_tries: tuple[tuple[int, str], ...] = ()
    """The moves that the tutor stopped, each after the index of its decision."""

    @classmethod
    def of(cls, game: Game) -> "Transcript":
        lines = tuple(map(write_action, game.actions))
        tries = tuple((index, write_move(move_of(tried))) for index, tried in game.first_tries)
        return cls(game.terms, game.score, game.crawford, lines, game.hinted, tries)

    @classmethod
    def posing(cls, match: Match) -> "Transcript":
        """A game that begins at the match's present decision."""
        return cls.of(Game(match.terms, match.score, match.crawford, match.arrangement))

    @property
    def game(self) -> Game:
        actions = tuple(map(read_action, self.lines))
        tries = tuple((index, choice_of(read_move(line))) for index, line in self.first_tries)
        return Game(self.terms, self.score, self.crawford, actions, self.hinted, tries)

    @cached_property
    def match(self) -> Match:
        return self.game.end

    @property
    def rolls(self) -> list[Dice]:
        return [action.dice for action in self.game.actions if isinstance(action, Roll)]

    @property
    def is_posed(self) -> bool:
        """It begins at a set position, which a match file cannot tell."""
        return any(isinstance(read_action(line), Arrange) for line in self.lines[:1])

    @property
    def first_try(self) -> Move | None:
        """What the tutor stopped at the present decision."""
        tried = dict(self.first_tries).get(len(self.lines))
        return read_move(tried) if tried else None

    def after(self, action: Action) -> "Transcript":
        return replace(self, lines=(*self.lines, write_action(action)))._known(self.match.after(action))

    def replayed(self) -> "Transcript":
        """For a worker to call: the state travels back with it, so the event loop need not replay it."""
        return self._known(self.match)

    def replaying(self) -> Iterator[None]:
        """Pauses now and then, so that the event loop can replay a long game and still serve others."""
        match = Match.start(self.terms, self.score, self.crawford)
        for first in range(0, len(self.lines), REPLAYED_AT_ONCE):
            if first:
                yield
            match = match.replay(map(read_action, self.lines[first : first + REPLAYED_AT_ONCE]))
        self._known(match)

    def with_hint(self) -> "Transcript":
        return replace(self, hinted=self.hinted | {len(self.lines)})._known(self.match)

    def with_first_try(self, line: str) -> "Transcript":
        return replace(self, first_tries=(*self.first_tries, (len(self.lines), line)))._known(self.match)

    def _known(self, match: Match) -> "Transcript":
        vars(self)["match"] = match  # Spares a replay.
        return self
