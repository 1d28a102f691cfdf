"""Whether play or the dice decided a game or a match."""

from collections.abc import Sequence

from bot.domain.study.game import FinishedGame
from engine.match.actions import Ending
from engine.review.totals import FEW_DECISIONS, Decider, Totals, decided_by

ABANDONED = (Ending.TIMED_OUT, Ending.CLAIMED)


def what_decided(games: Sequence[FinishedGame], totals: Sequence[Totals]) -> tuple[Decider, int] | None:
    """With the side that it favoured. None for what was not played to its end."""
    last, is_match = games[-1], len(games) > 1
    result, score, length = last.result, last.score_after, last.transcript.terms.length
    if result is None:
        return None
    winner = int(score[1] > score[0]) if is_match else result.winner
    given_up = result.ending in ABANDONED or (is_match and result.ending is Ending.LEFT)
    if given_up or totals[0].decisions + totals[1].decisions < FEW_DECISIONS:
        return Decider.NEITHER, winner
    if is_match and max(score) < length:
        return None
    return decided_by(totals[winner], totals[1 - winner]), winner
