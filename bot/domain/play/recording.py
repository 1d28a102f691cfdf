"""What a table keeps, beyond its present game, when it records a match that was played elsewhere."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.domain.play.transcript import Transcript
from engine.match.actions import Action, read_action
from engine.match.match import Match, Phase
from engine.rules.turn import Dice


class Naming(StrEnum):
    NAMES = "names"
    SIDE = "side"
    """The players are named, and the person has yet to say which of them they are."""
    DONE = "done"


@dataclass(frozen=True)
class RecordedMove:
    """A turn, a cube action or a resignation, in a form that can be made again on another board.

    It names no side, so a corrected opening roll hands the whole game to the other player.
    With no field set, it holds the place of a turn that is missing.
    """

    dice: Dice | None = None
    line: str = ""
    """Its action after the roll. One who gives up is side 0 if they are the mover."""
    shift: tuple[int, ...] = ()
    """What an illegal play added to each of the mover's counts of checkers, and then to the other side's."""

    @property
    def action(self) -> Action | None:
        return read_action(self.line) if self.line else None

    @property
    def is_turn(self) -> bool:
        return bool(self.dice) or not self.line

    @property
    def is_known(self) -> bool:
        return bool(self.dice or self.line)


Moves = tuple[RecordedMove, ...]


@dataclass(frozen=True)
class Recording:
    naming: Naming = Naming.NAMES
    side: int | None = None
    """The person's own. None if they did not play."""
    earlier: tuple[Transcript, ...] = ()
    """Unlike those of a played match, these games can still change."""
    ahead: tuple[Moves, ...] = ()
    """During a correction, the moves that follow the board's position: the present game's, then each later's.

    What the person enters takes the place of the first.
    """
    has_misfit: bool = False
    """The first of those was tried, and does not fit."""
    upload: int | None = None
    """The match in the library that was last made of it."""

    @property
    def waiting(self) -> Moves:
        """In the present game."""
        return self.ahead[0] if self.ahead else ()

    def discardable(self, match: Match) -> Moves:
        """Those that wait in the present game. If there are none, or the match is over, all that wait."""
        return self.waiting if self.waiting and match.phase is not Phase.MATCH_OVER else sum(self.ahead, ())

    def with_ahead(self, *games: Moves) -> "Recording":
        while games and not games[-1]:
            games = games[:-1]
        return replace(self, ahead=games, has_misfit=False)

    def with_waiting(self, moves: Moves) -> "Recording":
        return self.with_ahead(moves, *self.ahead[1:])
