"""The few rolls on which the difference between two plays hangs, if there are such."""

import numpy as np

from engine.match.actions import Play
from engine.match.stakes import Stakes
from engine.review.counts import DIE, THROWS, Rolls, throws
from engine.review.exchange import ByRoll, Exchange
from engine.review.verdicts import DIGITS, KeyRoll, KeyRolls, Sequel
from engine.rules.plays import ROLL_CHANCES, ROLLS
from engine.rules.position import Position
from engine.rules.turn import Turn
from engine.search.decisions import rank_plays
from engine.search.evaluator import LOSE, WIN, Chances
from engine.search.janowski import Values
from engine.search.judge import Judge

MOST_THROWS = 12
"""A third of all."""
LEAST_SHARE = 0.55
"""Of the loss. With this margin, "most of it" stays true when a deeper search counts again."""


def key_rolls(
    judge: Judge, exchange: Exchange, after: list[Position], stakes: Stakes, tries_own: bool
) -> KeyRolls | None:
    """`after` are the worse play and the best. The opponent's replies are tried first."""
    for are_movers in (False, True) if tries_own else (False,):
        values, chances = _by_second_roll(exchange) if are_movers else exchange.first
        if rows := weightiest(values[1] - values[0]):
            boards = after if are_movers else [position.turned for position in after]
            rollers = stakes if are_movers else stakes.turned
            return KeyRolls(are_movers, tuple(key_roll(judge, boards, rollers, chances, row) for row in rows))
    return None


def weightiest(losses: Values) -> list[int]:
    """The rows of ROLLS that make most of the loss, the weightiest first. None do if it is spread evenly."""
    order, total = np.argsort(-losses, kind="stable"), float(THROWS @ losses)

    def share(rolls: Rolls) -> float:
        return float(THROWS[rolls] @ losses[rolls]) / total

    def excess(rolls: Rolls) -> float:
        """Over what any rolls as many would make."""
        return share(rolls) - throws(rolls) / int(THROWS.sum())

    if total <= 0:
        return []
    tops = [np.isin(np.arange(len(ROLLS)), order[:count]) for count in range(1, len(ROLLS))]
    with_a_die = [np.equal(ROLLS, die).any(axis=1) for die in DIE]
    enough = [rolls for rolls in (*tops, *with_a_die) if throws(rolls) <= MOST_THROWS]
    chosen = max((rolls for rolls in enough if share(rolls) >= LEAST_SHARE), key=excess, default=None)
    return [] if chosen is None else [int(row) for row in order if chosen[row]]


def key_roll(judge: Judge, positions: list[Position], stakes: Stakes, chances: Chances, row: int) -> KeyRoll:
    """Positions and stakes are the roller's. The chances, by position and by roll, are the decider's."""
    high, low = ROLLS[row].tolist()
    sequels = []
    for position, ends in zip(positions, chances[:, row], strict=True):
        turn = Turn.begin(position, (high, low))
        play = Play(turn.ending(rank_plays(judge, turn, stakes, 0)[0].index).steps)
        win, won, lost = (
            round(float(part.sum()), DIGITS)
            for part in (ends[WIN:LOSE], ends[WIN + 1 : LOSE], ends[LOSE + 1 :])
        )
        sequels.append(Sequel(play, win, (won, lost)))
    return KeyRoll((high, low), tuple(sequels))


def _by_second_roll(exchange: Exchange) -> ByRoll:
    """Whatever the first was."""
    values, chances = exchange.second
    return ByRoll(ROLL_CHANCES @ values, ROLL_CHANCES @ chances.swapaxes(1, 2))
