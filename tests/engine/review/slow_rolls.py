"""An exchange once more, a turn at a time, with every legal play put to the net and no scout."""

from itertools import product

import numpy as np

from engine.rules.turn import Turn
from engine.search.decisions import Ranking
from engine.search.equity import equity_of, payoffs

THROWS = [(max(dice), min(dice)) for dice in product(range(1, 7), repeat=2)]


def best(judge, position, stakes, dice):
    turn = Turn.begin(position, dice)
    chosen = max(Ranking(judge, turn, stakes).candidates(), key=lambda candidate: candidate.equity)
    return turn.ending(chosen.index).position, chosen


def exchange(judge, position, stakes):
    """The other side's equities and wins, by the 36 throws of the side on roll and by its own 36 next.

    Also its wins after the first throw alone.
    """
    first, second = {}, {}
    for dice in set(THROWS):
        after, reply = best(judge, position, stakes, dice)
        first[dice] = 1 - reply.win
        for then in set(THROWS):
            answer = None if after.won else best(judge, after.turned, stakes.turned, then)[1]
            second[dice, then] = (answer.equity, answer.win) if answer else (-reply.equity, 0)
    equities, wins = np.array([[second[dice, then] for then in THROWS] for dice in THROWS]).transpose(2, 0, 1)
    return equities, wins, np.array([first[dice] for dice in THROWS])


def losses_by_throw(judge, match, reason):
    """For each of 36 throws of the side whose rolls are named. The wins that are given are checked too."""
    key, plays = reason.rolls, (reason.worse.action, reason.best.action)
    found = [
        exchange(judge, match.turn.through(play.steps).position.turned, match.stakes.turned) for play in plays
    ]
    for at, (_, wins, replied) in enumerate(found):
        by_throw = wins.mean(axis=0) if key.are_movers else replied
        errors = [roll.sequels[at].win - by_throw[THROWS.index(roll.dice)] for roll in key.rolls]
        assert abs(np.mean(errors)) < 0.01, (reason, errors)
    return (found[1][0] - found[0][0]).mean(axis=0 if key.are_movers else 1)


def carry_most(rolls, losses):
    """Whether these, a third of all throws at most, make more than half of the loss."""
    named = np.array([dice in rolls for dice in THROWS])
    return bool(named.sum() <= 12 and losses[named].sum() > losses.sum() / 2 > 0)


def confirm_exchange(judge, match, outlook):
    taken = match.stakes.doubled
    equities, wins, _ = exchange(judge, match.position, taken)
    drops = 100 * (equities < equity_of(-payoffs(match.stakes)[:1], taken.turned)).mean()
    low, high = 100 * np.sort(wins, axis=None)[[129, 1166]]
    assert np.allclose(outlook.spread, (low, high), atol=1.5), (outlook, low, high)
    # Near the take point, many exchanges turn on which of two equal plays is made.
    assert abs(outlook.drops - drops) < 3, (outlook, drops)
