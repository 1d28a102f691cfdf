"""What separates two plays of backgammon while there is contact."""

from engine.review import counts
from engine.review.comparison import MANY_ROLLS, Comparison, Facts
from engine.review.counts import bars, holds
from engine.review.facts import FactKind
from engine.review.price import Currency
from engine.rules.position import POINTS, Position
from engine.rules.steps import BAR, HEAD, HOME

MANY_PIPS = 4

KEY_POINTS = {5: 5, 6: 5, 4: 4, 7: 3, 3: 3, 8: 2, 9: 1, 2: 1}
"""With what each is worth, roughly."""
ANCHORS = (20, 21, 18, 22, 23, 24)
"""The most valuable first."""
SHORTEST_PRIME = 4
STRONG_BOARD = 3
"""Home points."""
CLEAR_LEAD = 8
"""Pips: an average roll."""
ZONE = 11
"""Checkers up to this point can join an attack in their home."""


def short_facts(plays: Comparison) -> Facts:
    """The weightiest first."""
    # A back checker loses little by being hit, so that its safety matters less than a point.
    is_costly = any(plays.worse.mine[point] == 1 != plays.best.mine[point] for point in POINTS[: -HOME - 1])
    points = _prime, _points
    safety_and_points = (_shots, *points) if is_costly else (*points, _shots)
    for find in _hits, _race, _anchor, *safety_and_points, _next_blots, _structure, _boldness:
        yield from find(plays)


def _hits(plays: Comparison) -> Facts:
    before, worse, best = plays.before, plays.worse, plays.best
    if worse.theirs[BAR] > best.theirs[BAR]:
        if _is_hit_too_often(plays):
            yield from plays.fewer(FactKind.RISKY_HIT, counts.shots, MANY_ROLLS)
        return
    point = max((point for point in POINTS if worse.opposing(point) > best.opposing(point)), default=0)
    if point > HOME:
        yield from plays.more(
            FactKind.HIT, lambda after: after.turned.pips - before.turned.pips, MANY_PIPS, point=point
        )
    elif best.theirs[BAR] > worse.theirs[BAR]:
        if (closed := counts.home_points(best)) >= STRONG_BOARD:
            yield from plays.more(
                FactKind.SHUT_OUT, lambda after: after.theirs[BAR], point=point, mine=closed, theirs=closed**2
            )
        yield from plays.fewer(
            FactKind.ANCHOR_DENIED,
            lambda after: counts.anchoring_rolls(after, point),
            MANY_ROLLS,
            point=point,
        )
        yield from plays.fewer(
            FactKind.TEMPO, lambda after: counts.point_makers(after.turned), MANY_ROLLS, point=point
        )


def _race(plays: Comparison) -> Facts:
    worse, best = plays.worse, plays.best
    if worse.theirs != best.theirs or _is_about_attack(plays):
        return
    pips = {"mine": best.pips, "theirs": best.turned.pips}
    if best.pips + CLEAR_LEAD <= best.turned.pips:
        yield from plays.fewer(FactKind.BREAK_CONTACT, lambda after: int(after.in_contact), **pips)
        if counts.checkers_back(best) <= 1:
            yield from plays.fewer(FactKind.RUN, counts.checkers_back, **pips)
    elif best.pips >= best.turned.pips + CLEAR_LEAD and worse.rearmost <= HEAD - HOME:
        yield from plays.more(FactKind.STAY, _yet_to_pass, 2, **pips)


def _shots(plays: Comparison) -> Facts:
    if not _is_hit_too_often(plays):
        return
    mine, theirs = _boards(plays)
    margin = MANY_ROLLS if counts.shots(plays.worse) > 3 * MANY_ROLLS else 2
    if theirs > mine and theirs >= STRONG_BOARD:
        yield from plays.fewer(FactKind.WORSE_BOARD, counts.shots, margin, mine=mine, theirs=theirs)
    yield from plays.fewer(FactKind.SHOTS, counts.shots, margin)


def _prime(plays: Comparison) -> Facts:
    if counts.block(plays.best) >= SHORTEST_PRIME:
        yield from plays.more(FactKind.PRIME, counts.block, theirs=counts.behind_block(plays.best))


def _anchor(plays: Comparison) -> Facts:
    if (
        (point := _best_anchor(plays.best)) in (0, HEAD)
        or holds(plays.worse, point)
        or _is_about_attack(plays)
    ):
        return
    kind = FactKind.ANCHOR_KEPT if holds(plays.before, point) else FactKind.ANCHOR_MADE
    attackers = sum(plays.best.theirs[1 : ZONE + 1])
    yield from plays.more(kind, _anchor_rank, point=point, theirs=attackers)


def _points(plays: Comparison) -> Facts:
    worse, best = plays.worse, plays.best
    gained = (point for point in KEY_POINTS if bars(best, point) and not holds(worse, point))
    if (point := next(gained, 0)) and KEY_POINTS[point] > 1:
        kind = FactKind.POINT_KEPT if holds(plays.before, point) else FactKind.POINT_MADE
        behind = counts.checkers_behind(best.turned, BAR - point)
        yield from plays.more(kind, _key_points, 2, point=point, theirs=behind)
    if best.in_contact and best.rearmost > HEAD - HOME - 1 and counts.buried(best) <= counts.buried(worse):
        yield from plays.more(FactKind.HOME_BOARD, counts.home_points)


def _next_blots(plays: Comparison) -> Facts:
    """On the way home past the opponent's last checkers."""
    worse, best = plays.worse, plays.best
    if plays.before.rearmost > HEAD - HOME or counts.shots(best) > counts.shots(worse):
        return
    if best.rearmost < worse.rearmost and holds(worse, worse.rearmost):
        yield from plays.fewer(FactKind.REAR_POINT, counts.blotting_rolls, 2, point=worse.rearmost)
    yield from plays.fewer(FactKind.NEXT_BLOTS, counts.blotting_rolls, MANY_ROLLS)


def _structure(plays: Comparison) -> Facts:
    before, worse, best = plays.before, plays.worse, plays.best
    if not best.in_contact:
        return
    if before.rearmost > 2 * HOME and counts.buried(worse) > counts.buried(before):
        yield from plays.fewer(FactKind.BURIED, counts.buried)
    if counts.shots(worse) >= max(counts.shots(best), MANY_ROLLS):
        theirs = counts.home_points(best.turned)
        if theirs >= STRONG_BOARD and plays.hangs_on(counts.hitting_rolls(worse)):
            yield from plays.fewer(FactKind.BLOTS, counts.blots, theirs=theirs)
    last = worse.rearmost
    if HEAD - HOME < last < BAR and (closed := counts.closed_dice(worse, last)) >= 2:
        yield from plays.fewer(
            FactKind.STEP_UP, lambda after: sum(after.mine[last:]), point=last, theirs=closed
        )
    # A point not made leaves builders, and a point given up leaves rolls to make it again.
    if all(holds(best, point) for point in counts.BLOCKING_POINTS if holds(worse, point)):
        yield from plays.more(FactKind.BUILDERS, counts.point_makers, MANY_ROLLS)


def _boldness(plays: Comparison) -> Facts:
    mine, theirs = _boards(plays)
    if theirs < STRONG_BOARD <= mine:
        yield from plays.more(FactKind.BETTER_BOARD, counts.shots, 2 * MANY_ROLLS, mine=mine, theirs=theirs)


def _is_hit_too_often(plays: Comparison) -> bool:
    return plays.hangs_on(counts.hitting_rolls(plays.worse) & ~counts.hitting_rolls(plays.best))


def _is_about_attack(plays: Comparison) -> bool:
    """A loss that lies in marses not won has its cause at the front, not among the back checkers."""
    return plays.currency is Currency.MARSES_WON


def _boards(plays: Comparison) -> tuple[int, int]:
    """Each side's home points, as the player saw them before the play."""
    return counts.home_points(plays.before), counts.home_points(plays.before.turned)


def _yet_to_pass(position: Position) -> int:
    return counts.checkers_behind(position.turned, BAR - position.rearmost)


def _key_points(position: Position) -> int:
    return sum(worth for point, worth in KEY_POINTS.items() if bars(position, point))


def _best_anchor(position: Position) -> int:
    return next((point for point in ANCHORS if bars(position, point)), 0)


def _anchor_rank(position: Position) -> int:
    """Two for an advanced anchor, one for a deep one. The starting point is none."""
    point = _best_anchor(position)
    return 2 if point in ANCHORS[:3] else int(point in ANCHORS[3:-1])
