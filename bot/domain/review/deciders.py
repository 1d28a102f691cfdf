"""Whether play or the dice decided a game or a match."""

from collections.abc import Sequence

from bot.domain.review.game import FinishedGame
from engine.match.actions import Ending
from engine.review.totals import Decider, Totals, decided_by

PLAYED_OUT = (Ending.BORNE_OFF, Ending.DROPPED)
OPEN = 0.1
"""While each side has at least this chance, a game is still to be decided."""


def what_decided(games: Sequence[FinishedGame], totals: Sequence[Totals]) -> tuple[Decider, int] | None:
    """With the side that it favoured. None where all that can be said is that it was not played out."""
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
