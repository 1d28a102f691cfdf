"""Every count of a why-line once more, on the plain rules and with none of the engine's counting."""

from itertools import product
from pathlib import Path

import engine.search
from engine.match.match import Phase
from engine.review.why import FactKind
from engine.rules.position import Position
from tests.engine.slow_rules import legal_plays, opposite

_TABLE = (Path(engine.search.__file__).parent / "kazaross-xg2.txt").read_text().splitlines()
*BEFORE_CRAWFORD, AFTER_CRAWFORD = (
    list(map(float, line.split())) for line in _TABLE if line.strip() and not line.startswith("#")
)
FEWER_IS_BETTER = {
    FactKind.SHOTS,
    FactKind.WASTED_ROLLS,
    FactKind.PIPS_TO_HOME,
    FactKind.BLOTS,
    FactKind.ESCAPE,
    FactKind.STEPS_UP,
    FactKind.BURIED,
    FactKind.STACK,
    FactKind.STRAGGLER,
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


def builders(position):
    points = [point for point in range(3, 9) if is_yet_to_be_passed(position, point)]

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


def count(fact, before, after):
    """The figure that the fact should give for the play that led from `before` to `after`."""
    mine = checkers(after.mine)
    return {
        FactKind.HIT: lambda: after.theirs[25] - before.theirs[25],
        FactKind.SHOTS: lambda: shots(after),
        FactKind.BLOCK: lambda: block(after),
        FactKind.POINT_MADE: lambda: mine.count(fact.point),
        FactKind.POINT_GIVEN_UP: lambda: mine.count(fact.point),
        FactKind.WASTED_ROLLS: lambda: wasted(after),
        FactKind.BLOCKED_ROLLS: lambda: wasted(other_side(after)),
        FactKind.HEAD: lambda: before.mine[24] - mine.count(24),
        FactKind.CHECKERS_OFF: lambda: len(checkers(before.mine)) - len(mine),
        FactKind.CHECKERS_HOME: lambda: sum(before.mine[7:]) - sum(after.mine[7:]),
        FactKind.PIPS_TO_HOME: lambda: sum(point - 6 for point in mine if point > 6),
        FactKind.HOME_POINTS: lambda: len(in_the_way(after, range(1, 7))),
        FactKind.BLOTS: lambda: sum(
            point < 25 and mine.count(point) == 1 and is_yet_to_be_passed(after, point) for point in mine
        ),
        FactKind.ESCAPE: lambda: sum(point > 18 for point in mine),
        FactKind.STEPS_UP: lambda: mine.count(fact.point),
        FactKind.BUILDERS: lambda: builders(after),
        FactKind.BURIED: lambda: sum(point < 3 for point in mine),
        FactKind.STACK: lambda: mine.count(fact.point),
        FactKind.SIXES: lambda: in_hand(after, 6),
        FactKind.FIVES: lambda: in_hand(after, 5),
        FactKind.SPARE_PIPS: lambda: spare_pips(after),
        FactKind.STRAGGLER: lambda: mine.count(fact.point),
    }[fact.kind]()


def confirm(fact, before, played, best):
    """That the figures are right, that they favour the best play, and that the line's words are true."""
    assert (fact.played, fact.best) == (count(fact, before, played), count(fact, before, best)), fact
    assert fact.best < fact.played if fact.kind in FEWER_IS_BETTER else fact.best > fact.played, fact
    match fact.kind:
        case FactKind.HIT:
            assert (played.theirs[25 - fact.point], best.theirs[25 - fact.point]) == (1, 0)
        case FactKind.POINT_MADE | FactKind.POINT_GIVEN_UP:
            assert in_the_way(best, [fact.point]) and not is_held(played, fact.point)
            assert is_held(before, fact.point) == (fact.kind is FactKind.POINT_GIVEN_UP)
        case FactKind.STRAGGLER:
            assert max(checkers(played.mine)) == fact.point > max(checkers(best.mine))
        case FactKind.ESCAPE:
            assert fact.best <= 1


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


def confirm_cube(fact, match, decision):
    """The chances are the net's. The take point is found by trying one chance after another."""
    win, (won, lost) = decision.played.win, decision.played.marses
    if match.phase is not Phase.ANSWER:
        win, won, lost = 1 - win, lost, won
    assert fact.played == round(100 * win), fact
    if fact.kind is FactKind.TOO_GOOD:
        assert fact.played < fact.best == round(100 * lost), fact
        return
    if fact.kind in (FactKind.TAKE_RISKS_MARS, FactKind.DOUBLE_FOR_MARS):
        assert fact.mars == round(100 * lost), fact
    else:
        won = lost = 0

    def taking(win):
        ends = {4: won, 2: win - won, -2: 1 - win - lost, -4: lost}
        return sum(chance * worth(match, times * match.cube) for times, chance in ends.items())

    needed = next(tenths for tenths in range(1001) if taking(tenths / 1000) >= worth(match, -match.cube))
    assert abs(fact.best - needed / 10) < 0.61, (fact, needed)
