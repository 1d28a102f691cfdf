"""The day's puzzle: one for each game, and the same for everybody."""

from dataclasses import dataclass

from bot.domain.clock import DAY
from bot.domain.events import Event
from bot.domain.play.transcript import Transcript
from engine.review.verdicts import Decision
from engine.rules.position import Variant


def day_of(now: float) -> int:
    """Days since 1970. They change at midnight UTC."""
    return int(now // DAY)


@dataclass(frozen=True)
class Puzzle:
    day: int
    position: Transcript
    """Side 0 has rolled."""
    key: Decision
    """The best play is the first of its choices."""
    tried: int = 0
    solved: int = 0

    @property
    def variant(self) -> Variant:
        return self.position.terms.variant


@dataclass(frozen=True)
class Attempt:
    """A person's one try at a puzzle."""

    person: int
    day: int
    variant: Variant
    exercise: int
    is_solved: bool | None = None
    """None until they answer or give up."""
    streak: int = 0
    """The days in a row that they have solved, up to this one if it is answered, else to the day before."""


class PuzzleFound(Event):
    puzzle: Puzzle
