"""A club's subscription to the daily puzzle of one game."""

from dataclasses import dataclass, replace

from bot.domain.clock import DAY
from bot.domain.events import Event
from bot.domain.play.table import Venue
from bot.domain.puzzle import Puzzle
from engine.rules.position import Variant


@dataclass(frozen=True)
class Subscription:
    venue: Venue
    variant: Variant
    due: float
    """Always at the time of day at which it was turned on."""

    def served(self, now: float) -> "Subscription":
        """Next due on a later day, which has another puzzle. Days that were missed are not made up."""
        return replace(self, due=(now // DAY + 1) * DAY + self.due % DAY)


class QuizSet(Event):
    venue: Venue
    puzzle: Puzzle
