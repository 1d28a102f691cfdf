"""The score sheet of one game: the form in which games are stored."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.match.actions import Action, Roll, read_action, write_action
from engine.match.match import Match, Score
from engine.match.record import Game
from engine.match.terms import Terms
from engine.rules.turn import Dice


@dataclass(frozen=True)
class Sheet:
    terms: Terms
    score: Score = (0, 0)
    crawford: bool = False
    lines: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Sheet":
        return cls(game.terms, game.score, game.crawford, tuple(map(write_action, game.actions)))

    @cached_property
    def game(self) -> Game:
        return Game(self.terms, self.score, self.crawford, tuple(map(read_action, self.lines)))

    @cached_property
    def match(self) -> Match:
        return self.game.end

    @property
    def rolls(self) -> list[Dice]:
        return [action.dice for action in self.game.actions if isinstance(action, Roll)]

    def after(self, action: Action) -> "Sheet":
        sheet = replace(self, lines=(*self.lines, write_action(action)))
        vars(sheet)["match"] = self.match.after(action)  # Spares the new sheet a replay.
        return sheet

    def before(self, index: int) -> "Sheet":
        return replace(self, lines=self.lines[:index])
