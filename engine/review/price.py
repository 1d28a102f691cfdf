"""Where the loss of a play lies: in wins, or in marses."""

from enum import StrEnum

from engine.match.stakes import Stakes
from engine.review.verdicts import Alternative
from engine.search.equity import payoffs, unit_of
from engine.search.evaluator import LOSE, WIN

LEAST_SHARE = 0.3
"""Of the loss, for a part of it to be named."""
LEAST_CHANGE = 0.005


class Currency(StrEnum):
    WINS = "wins"
    MARSES_WON = "marses-won"
    MARSES_LOST = "marses-lost"


def changes(best: Alternative, worse: Alternative) -> dict[Currency, float]:
    """By how much each chance is the poorer after the worse play."""
    (won, lost), (now_won, now_lost) = best.marses or (0, 0), worse.marses or (0, 0)
    return dict(zip(Currency, (best.win - worse.win, won - now_won, now_lost - lost), strict=True))


def price_of(best: Alternative, worse: Alternative, stakes: Stakes) -> list[Currency]:
    """The greatest part first. There is none where the chances are the same, as for the cube."""
    ends, changed = payoffs(stakes), changes(best, worse)
    worth = ends[WIN] - ends[LOSE], ends[WIN + 1] - ends[WIN], ends[LOSE] - ends[LOSE + 1]
    parts = {
        currency: max(changed[currency] * each, 0) for currency, each in zip(Currency, worth, strict=True)
    }
    # The cube can make a loss twice what the chances alone come to.
    least = LEAST_SHARE * max(sum(parts.values()), worse.loss * unit_of(stakes) / 2)
    named = (
        currency for currency in Currency if parts[currency] > least and changed[currency] >= LEAST_CHANGE
    )
    return sorted(named, key=lambda currency: -parts[currency])
