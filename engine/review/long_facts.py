"""What separates two plays of long nardy while there is contact."""

from collections.abc import Sequence
from functools import partial

from engine.review import counts
from engine.review.comparison import MANY_ROLLS, Comparison, Facts
from engine.review.counts import bars, holds, throws
from engine.review.facts import FactKind
from engine.rules.position import POINTS, Position
from engine.rules.steps import HEAD, HOME

THEIR_HEAD = 12
THEIR_EXITS = range(THEIR_HEAD - 6, THEIR_HEAD)
OWN_EXITS = range(HEAD - 6, HEAD)
LANDINGS = range(HOME + 1, HEAD - 6)
"""The points between the exits of one's head and one's home."""
SHORTEST_BLOCK = 4
CROWD = 3
"""Fewer checkers on a head, or behind a point, find their way without help."""
FEW_STEPS = 8
"""With more steps of a die in hand than this, nobody is short of them."""
FEW_PIPS = 64
"""Eight rolls or so."""
MANY_PIPS = 6


def long_facts(plays: Comparison) -> Facts:
    """The weightiest first."""
    for find in _gap, _block, _head, _points, _waste, _stragglers, _reach, _reserves, _their_reserves:
        yield from find(plays)


def _gap(plays: Comparison) -> Facts:
    worse = plays.worse
    open_points = [
        p for p in POINTS if counts.checkers_behind(worse, p) and counts.within(worse, p, 2 * HOME)
    ]
    point = max(open_points, key=partial(counts.row_with, worse), default=0)
    if point and holds(plays.best, point) and counts.row_with(worse, point) > SHORTEST_BLOCK:
        behind = counts.checkers_behind(worse, point)
        yield from plays.fewer(FactKind.GAP, partial(counts.row_with, point=point), point=point, mine=behind)


def _block(plays: Comparison) -> Facts:
    if counts.block(plays.best) >= SHORTEST_BLOCK:
        yield from plays.more(FactKind.BLOCK, counts.block, theirs=counts.behind_block(plays.best))


def _head(plays: Comparison) -> Facts:
    if plays.worse.mine[HEAD] >= CROWD:
        yield from plays.fewer(FactKind.HEAD, lambda after: after.mine[HEAD])


def _points(plays: Comparison) -> Facts:
    """Only where the best play ends with more of a kind: one traded for its like takes judgement."""
    worse, best = plays.worse, plays.best
    gained = [point for point in POINTS if bars(best, point) and not holds(worse, point)]

    def held(kind: FactKind, points: Sequence[int], point: int, **context: int) -> Facts:
        return plays.more(kind, lambda after: sum(holds(after, p) for p in points), point=point, **context)

    for point in gained:
        if point in THEIR_EXITS and best.theirs[HEAD] >= CROWD:
            yield from held(FactKind.EXIT_TAKEN, THEIR_EXITS, point, theirs=best.theirs[HEAD])
    for point in gained:
        if point in OWN_EXITS and best.mine[HEAD] >= CROWD:
            yield from held(FactKind.EXIT_GUARDED, OWN_EXITS, point, mine=best.mine[HEAD])
    for point in gained:
        behind = counts.checkers_behind(best, point)
        if point in LANDINGS and behind >= CROWD and counts.within(worse, point, HOME):
            yield from held(FactKind.LANDING, LANDINGS, point, mine=behind)
    if point := max(gained, key=lambda point: counts.within(best, point, HOME), default=0):
        near = counts.within(best, point, HOME)
        yield from plays.more(FactKind.OBSTACLE, _closed_steps, CROWD, point=point, theirs=near)


def _waste(plays: Comparison) -> Facts:
    worse, best = plays.worse, plays.best
    if worse.in_contact:
        yield from plays.fewer(FactKind.WASTED_ROLLS, lambda a: throws(counts.wasted_rolls(a)), MANY_ROLLS)
    if best.in_contact and plays.hangs_on(_blocked_rolls(best) & ~_blocked_rolls(worse)):
        yield from plays.more(FactKind.BLOCKED_ROLLS, lambda after: throws(_blocked_rolls(after)), MANY_ROLLS)


def _stragglers(plays: Comparison) -> Facts:
    """Of the checkers that only the best play moves on, those that are most shut in."""
    worse = plays.worse
    left = [p for p in POINTS[THEIR_HEAD:] if worse.mine[p] > plays.best.mine[p] < plays.before.mine[p]]
    point = max(left, key=lambda point: (counts.closed_dice(worse, point), point), default=0)
    if point and (closed := counts.closed_dice(worse, point)) >= CROWD:
        yield from plays.fewer(
            FactKind.STRAGGLER, lambda after: after.mine[point], point=point, theirs=closed
        )


def _reach(plays: Comparison) -> Facts:
    worse, best = plays.worse, plays.best
    if best.theirs[HEAD] >= CROWD and all(holds(best, point) for point in THEIR_EXITS if holds(worse, point)):
        takers = partial(counts.point_makers, wanted=THEIR_EXITS)
        yield from plays.more(FactKind.EXIT_IN_REACH, takers, MANY_ROLLS, theirs=best.theirs[HEAD])


def _reserves(plays: Comparison) -> Facts:
    worse, best = plays.worse, plays.best
    for kind, die in (FactKind.SIXES, 6), (FactKind.FIVES, 5):
        if (left := counts.steps_in_hand(worse, die)) <= FEW_STEPS and worse.rearmost > THEIR_HEAD:
            yield from plays.more(kind, partial(counts.steps_in_hand, die=die), 1 + left // 4)
    # To give up a point frees its checker, and saves nothing.
    is_short = counts.spare_pips(worse) <= FEW_PIPS and _obstacles(best) >= _obstacles(worse)
    if is_short and (row := counts.block(best)) >= CROWD:
        yield from plays.more(FactKind.SPARE_PIPS, counts.spare_pips, MANY_PIPS, mine=row)


def _their_reserves(plays: Comparison) -> Facts:
    for die in 6, 5, 4:
        count = partial(_their_steps, die=die)
        if (left := count(plays.best)) <= 2 * FEW_STEPS and plays.best.in_contact:
            yield from plays.fewer(FactKind.THEIR_STEPS, count, CROWD + left // 4, theirs=die)


def _their_steps(position: Position, die: int) -> int:
    return counts.steps_in_hand(position.turned, die)


def _obstacles(position: Position) -> int:
    return sum(bars(position, point) for point in POINTS)


def _closed_steps(position: Position) -> int:
    return sum(counts.within(position, point, HOME) for point in POINTS if holds(position, point))


def _blocked_rolls(position: Position) -> counts.Rolls:
    return counts.wasted_rolls(position.turned)
