"""Why a cube decision is right: the taker's chances, what a take needs, and what one exchange can change."""

from dataclasses import replace

import numpy as np

from engine.match.actions import Cube
from engine.match.match import Match
from engine.review.counts import THROWS
from engine.review.exchange import Exchange
from engine.review.key_rolls import key_roll
from engine.review.principles import Principle
from engine.review.verdicts import Decision, KeyRolls, Kind, Reason, TakeOutlook
from engine.search.equity import payoffs, rolling_values
from engine.search.evaluator import WIN, for_opponent
from engine.search.janowski import efficiencies
from engine.search.judge import Judge

SHOWN_ROLLS = 4
USUAL = (10, 90)
"""Percentiles."""

_PRINCIPLES = {Cube.DOUBLE: Principle.DOUBLE, Cube.TAKE: Principle.TAKE, Cube.DROP: Principle.DROP}


def cube_reason(match: Match, decision: Decision, judge: Judge | None) -> Reason:
    best, worse = decision.choices
    if best.marses is None:
        return Reason(best, worse)
    win, (won, lost) = best.win, best.marses
    if decision.kind is Kind.DOUBLE:
        win, won, lost = 1 - win, lost, won
    # From here on all is seen from the side that would take.
    chance, needed, stakes = round(100 * win), _take_point(match, win, won, lost), match.stakes
    mars_counts = payoffs(stakes.doubled)[WIN + 1] > payoffs(stakes.doubled)[WIN]
    agrees = chance >= needed if decision.should_take else chance <= needed
    outlook = TakeOutlook(
        bool(decision.should_take), chance, round(100 * lost) * bool(mars_counts), needed if agrees else None
    )
    without_double = Principle.WAIT if decision.should_take else Principle.TOO_GOOD
    principle = _PRINCIPLES[best.action] if isinstance(best.action, Cube) else without_double
    reason = Reason(best, worse, principle, outlook)
    return _with_exchange(judge, match, reason, outlook) if judge else reason


def _take_point(match: Match, win: float, won: float, lost: float) -> int:
    """In per cent, with the worth of a redouble, if the same shares of wins and of losses stay marses."""
    wins = np.linspace(0, 1, 1001)
    mine, theirs = won / max(win, 1e-9), lost / max(1 - win, 1e-9)
    ends = np.outer(1 - wins, [1 - theirs, theirs, 0, 0, 0, 0]) + np.outer(wins, [0, 0, 0, 1 - mine, mine, 0])
    efficiency = efficiencies(match.terms.variant.is_long, match.position.board[None]).repeat(len(wins))
    doublers = rolling_values(ends.astype(np.float32), efficiency, match.stakes.doubled)
    return round(100 * float(wins[(doublers <= payoffs(match.stakes)[WIN]).argmax()]))


def _with_exchange(judge: Judge, match: Match, reason: Reason, outlook: TakeOutlook) -> Reason:
    """Its rolls are the doubler's: the best where they speak for doubling or dropping, else the worst."""
    stakes = match.stakes
    exchange = Exchange(judge, [match.position], stakes.doubled.turned)
    values, chances = (each[0].repeat(THROWS, axis=0).repeat(THROWS, axis=1) for each in exchange.second)
    drops = round(100 * float((-values > payoffs(stakes)[WIN]).mean()))
    low, high = np.percentile(100 * chances[..., :3].sum(axis=2), USUAL, method="inverted_cdf").tolist()
    order = np.argsort(exchange.first.values[0], kind="stable").tolist()
    rows = order[::-1] if reason.principle in (Principle.WAIT, Principle.TAKE) else order
    takers = exchange.first.chances
    deciders = takers if reason.principle in (Principle.TAKE, Principle.DROP) else for_opponent(takers)
    rolls = tuple(key_roll(judge, [match.position], stakes, deciders, row) for row in rows[:SHOWN_ROLLS])
    outlook = replace(outlook, drops=drops, spread=(round(low), round(high)))
    return replace(reason, fact=outlook, rolls=KeyRolls(True, rolls))
