"""A finished game, played at a table or read from a file."""

from dataclasses import dataclass

from bot.domain.play.seat import Seats, sides_of
from bot.domain.play.transcript import Transcript
from engine.match.match import Result, Score
from engine.review.verdicts import Review


@dataclass(frozen=True)
class FinishedGame:
    id: int
    match_id: int
    """Also that of its table, if it had one."""
    number: int
    games_in_match: int
    seats: Seats
    transcript: Transcript
    result: Result | None
    """A game in a file may just stop."""
    ended: float
    """For a game in a file, noon of its own date if it has one."""
    review: Review | None = None
    is_upload: bool = False
    match_winner: int | None = None
    """On the last game of a match that has been won. After a forfeit it need not be the one who is ahead."""

    @property
    def score_after(self) -> Score:
        score = list(self.transcript.score)
        if self.result:
            score[self.result.winner] += self.result.points
        return score[0], score[1]

    def sides_of(self, person: int) -> list[int]:
        return sides_of(self.seats, person)
