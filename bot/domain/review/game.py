"""A finished game, played at a table or read from a file."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.play.table import Seats, sides_of
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Ending
from engine.match.match import Result, Score
from engine.review.totals import Decider, Totals, decided_by
from engine.review.verdicts import Decision, Review

PLAYED_OUT = (Ending.BORNE_OFF, Ending.DROPPED)
OPEN = 0.1
"""While each side has at least this chance, a game is still to be decided."""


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
    match_ending: Ending | None = None

    @property
    def score_after(self) -> Score:
        score = list(self.transcript.score)
        if self.result:
            score[self.result.winner] += self.result.points
        return score[0], score[1]

    @property
    def forfeit(self) -> Ending | None:
        """How its match was given up, if this is the last game of such a one."""
        ending = self.match_ending
        return ending if self.match_winner is not None and ending and ending.is_forfeit else None

    def sides_of(self, person: int) -> list[int]:
        return sides_of(self.seats, person)


def reviewed_decision(games: Sequence[FinishedGame], number: int) -> tuple[FinishedGame, Decision]:
    """Of the first game, if that is still there."""
    for game in games:
        if game.review and number < len(game.review.decisions):
            return game, game.review.decisions[number]
    raise Refusal(Cause.GONE)


def what_decided(games: Sequence[FinishedGame], totals: Sequence[Totals]) -> tuple[Decider, int] | None:
    """Play or the dice, with the side that it favoured. None if it was merely not played out."""
    last, is_match = games[-1], len(games) > 1
    result, score, length = last.result, last.score_after, last.transcript.terms.length
    if result is None:
        return None
    winner = int(score[1] > score[0]) if is_match else result.winner
    # To leave a single game is to resign it.
    if result.ending.is_forfeit and (is_match or result.ending is not Ending.LEFT):
        decider = Decider.NEITHER
    elif is_match and max(score) < length:
        return None
    elif is_match and score[0] == score[1]:
        decider = Decider.UNCLEAR
    else:
        decider = decided_by(totals[winner], totals[1 - winner], result.ending in PLAYED_OUT)
    return None if decider is Decider.NEITHER and not _was_open(last) else (decider, winner)


def _was_open(game: FinishedGame) -> bool:
    """Where its curve ends."""
    assert game.review
    return all(OPEN <= made.played.win <= 1 - OPEN for made in game.review.decisions[-1:])
