"""Every count of an explanation once more, on the plain rules and with none of the engine's counting."""

from itertools import product
from pathlib import Path

import numpy as np

import engine.search
from engine.match.match import Phase
from engine.review.facts import FactKind
from engine.rules.position import Position
from engine.search import long_cube
from tests.engine.slow_rules import is_walled_in, legal_plays, opposite

_TABLE = (Path(engine.search.__file__).parent / "kazaross-xg2.txt").read_text().splitlines()
*BEFORE_CRAWFORD, AFTER_CRAWFORD = (
    list(map(float, line.split())) for line in _TABLE if line.strip() and not line.startswith("#")
)
WEIGHED = {FactKind.POINT_MADE, FactKind.POINT_KEPT, FactKind.ANCHOR_MADE, FactKind.ANCHOR_KEPT}
"""These compare what points are worth, which no sentence gives."""
MORE_IS_BETTER = WEIGHED | {
    FactKind(name)
    for names in (
        "hit shut-out better-board home-board prime builders stay exit-taken exit-guarded landing block",
        "exit-in-reach blocked-rolls obstacle spare-pips sixes fives mars-off",
    )
    for name in names.split()
}


def is_long(position):
    return position.variant == "long"


def other_side(position):
    return Position(position.variant, position.theirs, position.mine)


def checkers(side):
    return [point for point in range(1, 26) for _ in range(side[point])]


def is_held(position, point):
    return position.mine[point] > (0 if is_long(position) else 1)


def is_yet_to_be_passed(position, point):
    return any(theirs > opposite(is_long(position), point) for theirs in checkers(position.theirs))


def in_the_way(position, points):
    return [point for point in points if is_held(position, point) and is_yet_to_be_passed(position, point)]


def is_free(position, point):
    return point >= 1 and not position.theirs[opposite(True, point)]


def rolls(position, test):
    """Of 36, those with a legal play that passes the test."""
    return sum(
        (1 if high == low else 2)
        * any(test(steps, after, high == low) for steps, after in legal_plays(position, (high, low)).items())
        for high, low in product(range(1, 7), repeat=2)
        if high >= low
    )


def wasted(position):
    return rolls(position, lambda steps, after, double: len(steps) < 2 + 2 * double and after.mine[0] < 15)


def shots(position):
    return rolls(other_side(position), lambda _, after, __: after.theirs[25] > position.mine[25])


def builders(position, wanted=range(3, 9)):
    points = [point for point in wanted if is_yet_to_be_passed(position, point)]

    def held(after):
        return sum(is_held(after, point) for point in points)

    return rolls(position, lambda _, after, __: held(after) > held(position))


def block(position):
    route = [opposite(is_long(position), point) for point in range(1, 25)]
    rows = (route[first:end] for first in range(24) for end in range(first, min(first + 16, 25)))
    return max(len(row) for row in rows if in_the_way(position, row) == row)


def in_hand(position, die):
    left, made = checkers(position.mine), 0
    while left := [point - die for point in left if is_free(position, point - die)]:
        made += len(left)
    return made


def spare_pips(position):
    spare = checkers(position.mine)
    for point in in_the_way(position, range(1, 25)):
        spare.remove(point)
    pips = 0
    for point in spare:
        while die := next((die for die in range(1, 7) if is_free(position, point - die)), 0):
            point, pips = point - die, pips + die
    return pips


def home_points(position):
    return sum(is_held(position, point) for point in range(1, 7))


def behind(position, point):
    return sum(mine > point for mine in checkers(position.mine))


def distances(position, point):
    """From each opposing checker that has yet to reach my point."""
    theirs = opposite(is_long(position), point)
    return [start - theirs for start in checkers(position.theirs) if start > theirs]


def behind_block(position):
    route = [opposite(is_long(position), point) for point in range(1, 25)]
    rows = (route[first : first + block(position)] for first in range(24))
    return len(distances(position, next(row for row in rows if in_the_way(position, row) == row)[-1]))


def exposed(position):
    mine = checkers(position.mine)
    return sum(
        point < 25 and mine.count(point) == 1 and is_yet_to_be_passed(position, point) for point in mine
    )


def next_blots(position):
    def is_safe(_, after, __):
        return not exposed(Position(position.variant, after.mine, position.theirs))

    return 36 - rolls(position, is_safe)


def is_shut(position, point):
    return 1 <= point <= 24 and is_held(other_side(position), opposite(is_long(position), point))


def their_row(position, point):
    if position.mine[point]:
        return 0
    rows = (range(low, high + 1) for low in range(1, point + 1) for high in range(point, 25))
    return max(len(row) for row in rows if all(each == point or is_shut(position, each) for each in row))


def pips(side):
    return sum(checkers(side))


def counted(fact, before, after):
    """The figure that the fact should give for the play that led from `before` to `after`."""
    mine, point = checkers(after.mine), fact.point
    counts = {
        ("hit",): lambda: pips(after.theirs) - pips(before.theirs),
        ("shut-out",): lambda: after.theirs[25],
        ("anchor-denied",): lambda: rolls(other_side(after), lambda _, then, __: then.mine[25 - point] > 1),
        ("tempo",): lambda: builders(other_side(after)),
        ("risky-hit", "shots", "worse-board", "better-board"): lambda: shots(after),
        ("blots",): lambda: exposed(after),
        ("next-blots", "rear-point"): lambda: next_blots(after),
        ("home-board",): lambda: home_points(after),
        ("prime", "block"): lambda: block(after),
        ("builders",): lambda: builders(after),
        ("buried",): lambda: sum(each < 3 for each in mine),
        ("step-up",): lambda: behind(after, point - 1),
        ("run",): lambda: behind(after, 17),
        ("break-contact",): lambda: bool(distances(after, max(mine))),
        ("stay",): lambda: len(distances(after, max(mine))),
        ("head",): lambda: mine.count(24),
        ("exit-taken",): lambda: len({*mine} & {*range(6, 12)}),
        ("exit-in-reach",): lambda: builders(after, range(6, 12)),
        ("their-steps",): lambda: in_hand(other_side(after), fact.theirs),
        ("exit-guarded",): lambda: len({*mine} & {*range(18, 24)}),
        ("landing",): lambda: len({*mine} & {*range(7, 18)}),
        ("gap",): lambda: their_row(after, point),
        ("blocked-rolls",): lambda: wasted(other_side(after)),
        ("obstacle",): lambda: sum(far <= 6 for held in {*mine} for far in distances(after, held)),
        ("spare-pips",): lambda: spare_pips(after),
        ("wasted-rolls",): lambda: wasted(after),
        ("sixes",): lambda: in_hand(after, 6),
        ("fives",): lambda: in_hand(after, 5),
        ("straggler",): lambda: mine.count(point),
        ("pips-to-home", "mars-pips"): lambda: sum(each - 6 for each in mine if each > 6),
        ("checkers-home", "mars-home"): lambda: behind(after, 6),
        ("checkers-off",): lambda: len(mine),
        ("mars-off",): lambda: len(mine) < 15,
    }
    return next(count for kinds, count in counts.items() if fact.kind in kinds)()


def is_true(fact, before, worse, best):
    """What its sentence says beside the two counts."""
    point, figures = fact.point, (fact.mine, fact.theirs)
    is_gained = bool(point and in_the_way(best, [point]) and not is_held(worse, point))
    match fact.kind:
        case "hit" | "anchor-denied" | "tempo":
            return (worse.theirs[25 - point], best.theirs[25 - point]) == (1, 0)
        case "shut-out":
            stays = rolls(other_side(best), lambda steps, _, __: not steps)
            return best.theirs[25 - point] < worse.theirs[25 - point] and figures == (
                home_points(best),
                stays,
            )
        case "risky-hit":
            return worse.theirs[25] > best.theirs[25]
        case "blots":
            return fact.theirs == home_points(other_side(best))
        case "worse-board" | "better-board":
            is_better = fact.mine > fact.theirs if fact.kind == "better-board" else fact.mine < fact.theirs
            return is_better and figures == (home_points(before), home_points(other_side(before)))
        case "rear-point":
            return max(checkers(worse.mine)) == point > max(checkers(best.mine))
        case "point-made" | "point-kept":
            is_named = is_held(before, point) == (fact.kind == "point-kept")
            return is_gained and is_named and fact.theirs == len(distances(best, point))
        case "anchor-made" | "anchor-kept":
            is_named = is_held(before, point) == (fact.kind == "anchor-kept")
            near = sum(theirs <= 11 for theirs in checkers(best.theirs))
            return is_gained and is_named and point >= 18 and fact.theirs == near
        case "prime" | "block":
            return fact.theirs == behind_block(best)
        case "step-up" | "straggler":
            return worse.mine[point] and fact.theirs == sum(
                is_shut(worse, point - die) for die in range(1, 7)
            )
        case "run" | "break-contact" | "stay":
            is_ahead = fact.mine < fact.theirs
            return figures == (pips(best.mine), pips(best.theirs)) and is_ahead == (fact.kind != "stay")
        case "head":
            return worse.mine[24] == before.mine[24] or before.mine[24] == 15
        case "exit-taken":
            return is_gained and 1 <= 12 - point <= 6 and fact.theirs == best.theirs[24]
        case "exit-in-reach":
            return fact.theirs == best.theirs[24]
        case "their-steps":
            return fact.theirs in (4, 5, 6)
        case "exit-guarded":
            return is_gained and 1 <= 24 - point <= 6 and fact.mine == best.mine[24]
        case "landing":
            return is_gained and min(distances(worse, point)) <= 6 and fact.mine == behind(best, point)
        case "gap":
            filled = [count + (each == opposite(True, point)) for each, count in enumerate(worse.theirs)]
            return (
                is_gained and fact.mine == behind(worse, point) > 0 and not is_walled_in(filled, worse.mine)
            )
        case "obstacle":
            return is_gained and fact.theirs == sum(far <= 6 for far in distances(best, point)) > 0
        case "spare-pips":
            return fact.mine == block(best)
        case "mars-pips" | "mars-home" | "mars-off":
            return not before.mine[0] and fact.theirs == len(checkers(before.theirs))
    return figures == (0, 0)


def confirm(fact, before, worse, best):
    """That the figures are right, that they favour the best play, and that the words are true."""
    if fact.kind not in WEIGHED:
        assert (fact.worse, fact.best) == (counted(fact, before, worse), counted(fact, before, best)), fact
    assert fact.best > fact.worse if fact.kind in MORE_IS_BETTER else fact.best < fact.worse, fact
    assert is_true(fact, before, worse, best), fact


def worth(match, points):
    """To the side that is doubled, of winning so many points in backgammon, or losing them."""
    if not match.terms.length:
        return points
    theirs, mine = (match.terms.length - match.score[side] for side in (match.mover, 1 - match.mover))
    is_past_crawford = 1 in (mine, theirs) or not match.terms.crawford_rule
    mine, theirs = mine - max(points, 0), theirs + min(points, 0)
    if min(mine, theirs) <= 0:
        return float(mine <= 0)
    if is_past_crawford and min(mine, theirs) == 1:
        return AFTER_CRAWFORD[mine - 1] if theirs == 1 else 1 - AFTER_CRAWFORD[theirs - 1]
    return BEFORE_CRAWFORD[mine - 1][theirs - 1]


def take_point(match, win, won, lost):
    """By Janowski's rule, trying one chance after another. The chances are the taker's."""
    shares = won / max(win, 1e-9), lost / max(1 - win, 1e-9)
    away = [match.terms.length - match.score[side] for side in (1 - match.mover, match.mover)]

    def ends(cube, owner):
        """To the owner, 0 for the taker: an average loss, a cash, and an average win."""
        sign = -1 if owner else 1
        single, mars, lost_single, lost_mars = (sign * worth(match, sign * n * cube) for n in (1, 2, -1, -2))
        lose = lost_single + shares[1 - owner] * (lost_mars - lost_single)
        return lose, single, single + shares[owner] * (mars - single)

    def cash(cube, owner):
        """Where the owner's line bends with a fully live cube, and its height there."""
        _, single, whole = ends(cube, owner)
        if cube > 32 * match.cube or 0 < away[owner] <= cube:
            return 1, whole
        low, (bend, high) = ends(2 * cube, 1 - owner)[0], cash(2 * cube, 1 - owner)
        return 1 - bend * (-single - low) / (high - low), single

    def taking(chance):
        (low, _, whole), (bend, high) = ends(2 * match.cube, 0), cash(2 * match.cube, 0)
        dead, live = low + chance * (whole - low), low + chance / bend * (high - low)
        return dead + efficiency * liveliness(chance) * (live - dead)

    def liveliness(chance):
        return np.interp(chance, long_cube.WINNING, long_cube.ALONE) if match.terms.variant.is_long else 1

    own, efficiency = pips(match.position.mine), 0.68
    if not distances(match.position, max(checkers(match.position.mine))):
        efficiency = min(max(0.55 + own / 800, 0.6), 0.7, max(own - 6, 0) / 20)
    return next(tenths for tenths in range(1001) if taking(tenths / 1000) >= worth(match, -match.cube)) / 10


def confirm_cube(outlook, match, decision):
    """The chances are the net's."""
    win, (won, lost) = decision.played.win, decision.played.marses
    if match.phase is not Phase.ANSWER:
        win, won, lost = 1 - win, lost, won
    mars_counts = worth(match, -4 * match.cube) < worth(match, -2 * match.cube)
    assert (outlook.win, outlook.mars) == (round(100 * win), round(100 * lost) * mars_counts), outlook
    if outlook.needed is not None:
        assert abs(outlook.needed - take_point(match, win, won, lost)) < 0.61, outlook
        assert outlook.win == outlook.needed or (outlook.win > outlook.needed) == decision.should_take
