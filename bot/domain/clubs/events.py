"""What happens in a club."""

from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Tournament
from bot.domain.events import Event
from bot.domain.play.table import Venue
from bot.domain.puzzle import Puzzle


class TournamentChanged(Event):
    before: Tournament
    tournament: Tournament
    removed: int | None = None
    """The person whom an admin has taken out of it."""


class PlayerReadied(Event):
    """And waits for their opponent."""

    tournament: Tournament
    pairing: Pairing
    side: int


class DeadlineNeared(Event):
    tournament: Tournament


class QuizSet(Event):
    venue: Venue
    puzzle: Puzzle
