"""A fact that can be counted, in which the best choice beats the played one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import chain

from engine.match.actions import Cube, Play
from engine.match.match import Match
from engine.match.stakes import Stakes
from engine.review import counts
from engine.review.counts import bars, holds
from engine.review.principles import Principle
from engine.review.verdicts import CubeAdvice, Decision, Kind
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, CHECKERS, HEAD, HOME, OFF
from engine.rules.turn import Steps, Turn
from engine.search.equity import payoffs
from engine.search.evaluator import LOSE, WIN

MANY_ROLLS = 4
"""A difference of fewer rolls, out of 36, is not worth a word."""
MANY_PIPS = 6
SHORTEST_BLOCK = 4
TALL_STACK = 6
FEW_STEPS = 8
"""With more steps of a die in hand than this, nobody is short of them."""
FEW_PIPS = 80
"""Ten rolls or so."""
NEAR_DROP = 7
"""Within so many per cent of the take point, one good roll can end the opponent's take."""

_KEY_POINTS = {
    Variant.SHORT: (5, 6, 4, 20, 7, 21, 3, 18, 8, 22, 9, 2),
    # Those within a die of the opponent's head, then of one's own, then the rest of the home.
    Variant.LONG: (6, 7, 8, 9, 10, 11, 18, 19, 20, 21, 22, 23, 5, 4, 3),
}
"""The points worth naming, the most valuable first."""
LANDING_POINTS = (13, 14, 15, 16, 17)
"""In long nardy, those from which a checker crosses the points before the opponent's head."""

Count = Callable[[Position], int]


class FactKind(StrEnum):
    """What a fact's two figures count."""

    HIT = "hit"
    """Checkers hit. The point is where only the best play hits."""
    SHOTS = "shots"
    """The opponent's rolls, of 36, that hit."""
    BLOCK = "block"
    """Points in a row that the opponent has yet to pass."""
    POINT_MADE = "point-made"
    """Checkers on a point that only the best play makes."""
    POINT_GIVEN_UP = "point-given-up"
    """Checkers on a point that only the best play keeps."""
    WASTED_ROLLS = "wasted-rolls"
    """One's own rolls, of 36, that could not be played in full next turn, as the checkers stand."""
    BLOCKED_ROLLS = "blocked-rolls"
    """The opponent's rolls, of 36, that cannot be played in full."""
    HEAD = "head"
    """Checkers taken from the head."""
    CHECKERS_OFF = "checkers-off"
    """Checkers borne off in this turn."""
    CHECKERS_HOME = "checkers-home"
    """Checkers brought home in this turn of a race."""
    PIPS_TO_HOME = "pips-to-home"
    """Pips still needed to bring all home, in a race or with the opponent bearing off."""
    HOME_POINTS = "home-points"
    """Points of one's home that the opponent has yet to pass."""
    BLOTS = "blots"
    """Blots that the opponent has yet to pass."""
    ESCAPE = "escape"
    """Checkers left in the opponent's home or on the bar."""
    STEPS_UP = "steps-up"
    """Checkers left on the last point, 24."""
    BUILDERS = "builders"
    """One's own rolls, of 36, that would add a point from 3 to 8 next turn, as the checkers stand."""
    BURIED = "buried"
    """Checkers on the points 1 and 2, with others still to come home."""
    STACK = "stack"
    """Checkers on the point where the played move leaves its tallest stack."""
    SIXES = "sixes"
    """Sixes that the checkers could still move, as the opponent's stand."""
    FIVES = "fives"
    SPARE_PIPS = "spare-pips"
    """Pips that could be played without leaving a point that the opponent has yet to pass."""
    STRAGGLER = "straggler"
    """Checkers on the hindmost point, which only the best play clears and the opponent can block."""
    TAKE_TOO_THIN = "take-too-thin"
    """Of the cube, as are the next three: the taker's winning chance, and the take point, in per cent."""
    TAKE_AMPLE = "take-ample"
    DOUBLE_DUE = "double-due"
    DOUBLE_EARLY = "double-early"
    TAKE_RISKS_MARS = "take-risks-mars"
    """Likewise, as is the next, but with the take point that the marses make."""
    DOUBLE_FOR_MARS = "double-for-mars"
    TOO_GOOD = "too-good"
    """The doubler's chance to lose, and to win a mars, in per cent."""


@dataclass(frozen=True)
class Fact:
    kind: FactKind
    played: int
    best: int
    point: int | None = None
    """In the mover's numbering."""
    mars: int = 0
    """Where it raises the take point: the doubler's chance of a mars, in per cent."""


def explain(match: Match, decision: Decision) -> Fact | None:
    """Why the best choice of any decision beats the played one. `match` is the state before it."""
    played, best = decision.played.action, decision.choices[0].action
    if isinstance(played, Play) and isinstance(best, Play):
        return why(match.turn, played.steps, best.steps)
    return _cube_fact(match.stakes, decision) if played != best else None


def principle_of(match: Match, decision: Decision) -> Principle | None:
    """The one that separates the best choice from the played one."""
    fact = explain(match, decision)
    return _PRINCIPLES.get(fact.kind) if fact else None


_PRINCIPLES = {
    FactKind.HIT: Principle.HIT,
    FactKind.SHOTS: Principle.SAFETY,
    FactKind.BLOTS: Principle.SAFETY,
    FactKind.HEAD: Principle.LEAVE_HEAD,
    FactKind.CHECKERS_OFF: Principle.BEAR_OFF,
    FactKind.CHECKERS_HOME: Principle.BRING_HOME,
    FactKind.BUILDERS: Principle.BUILDERS,
    FactKind.BURIED: Principle.NO_BURYING,
    FactKind.SIXES: Principle.PLAYABLE_DICE,
    FactKind.SPARE_PIPS: Principle.SPARE_MOVES,
}


def why(turn: Turn, played_steps: Steps, best_steps: Steps) -> Fact | None:
    return next(facts(turn, played_steps, best_steps), None)


def facts(turn: Turn, played_steps: Steps, best_steps: Steps) -> Iterator[Fact]:
    """All that favour the best play, the weightiest first."""
    plays = _Plays(turn.origin, turn.through(played_steps).position, turn.through(best_steps).position)
    if plays.before.in_contact:
        yield from plays.long_contact() if plays.before.variant.is_long else plays.short_contact()
    yield from plays.homecoming()


@dataclass(frozen=True)
class _Plays:
    before: Position
    played: Position
    best: Position

    def short_contact(self) -> Iterator[Fact]:
        before, played, best = self.before, self.played, self.best
        if best.theirs[BAR] > played.theirs[BAR]:
            point = max(point for point in POINTS if played.opposing(point) > best.opposing(point))
            yield from self._gained(FactKind.HIT, lambda position: position.theirs[BAR], point)
        risked, needed = counts.shots(played), counts.shots(best)
        is_safer = risked >= needed + MANY_ROLLS or risked > 1 > needed
        safety = [Fact(FactKind.SHOTS, risked, needed)] if is_safer else []
        # A back checker loses little by being hit, so that its safety matters less than a point.
        is_costly = any(played.mine[point] == 1 != best.mine[point] for point in POINTS[: -HOME - 1])
        yield from chain(safety, self._blocking()) if is_costly else chain(self._blocking(), safety)
        if not best.in_contact:
            return
        if risked >= max(needed, MANY_ROLLS):
            yield from self._fewer(FactKind.BLOTS, counts.blots)
        # Running is no merit with the race lost.
        if counts.checkers_back(best) <= 1 and not best.mine[BAR] and best.pips <= best.turned.pips:
            yield from self._fewer(FactKind.ESCAPE, counts.checkers_back)
        if before.rearmost > 2 * HOME:
            yield from self._fewer(FactKind.BURIED, counts.buried)
        # A point not made leaves builders, and a point given up leaves rolls to make it again.
        if all(holds(best, point) for point in counts.BLOCKING_POINTS if holds(played, point)):
            yield from self._more(FactKind.BUILDERS, counts.point_makers, MANY_ROLLS)
        if best.turned.rearmost > 2 * HOME and best.mine[HEAD] < before.mine[HEAD] <= played.mine[HEAD]:
            yield from self._fewer(FactKind.STEPS_UP, lambda position: position.mine[HEAD], point=HEAD)
        point = max(POINTS, key=played.mine.__getitem__)
        if played.mine[point] >= TALL_STACK and max(best.mine[1:BAR]) < played.mine[point]:
            yield Fact(FactKind.STACK, played.mine[point], best.mine[point], point)

    def long_contact(self) -> Iterator[Fact]:
        played, best = self.played, self.best
        yield from self._blocking()
        yield from self._gained(FactKind.HEAD, lambda position: -position.mine[HEAD])
        for kind, die in (FactKind.SIXES, 6), (FactKind.FIVES, 5):
            if (left := counts.steps_in_hand(played, die)) <= FEW_STEPS and played.rearmost > 2 * HOME:
                yield from self._more(kind, partial(counts.steps_in_hand, die=die), 1 + left // 4)
        if best.rearmost > max(LANDING_POINTS):
            yield from self._points(LANDING_POINTS)
        if best.in_contact and counts.spare_pips(played) <= FEW_PIPS:
            yield from self._more(FactKind.SPARE_PIPS, counts.spare_pips, MANY_PIPS)
        last = played.rearmost
        if best.rearmost < last and any(played.is_closed(last - die) for die in counts.DIE):
            yield Fact(FactKind.STRAGGLER, played.mine[last], 0, last)

    def homecoming(self) -> Iterator[Fact]:
        yield from self._gained(FactKind.CHECKERS_OFF, lambda position: position.mine[OFF])
        if not self.before.in_contact:
            yield from self._gained(FactKind.CHECKERS_HOME, counts.checkers_home)
        if not self.before.in_contact or counts.checkers_home(self.before.turned) == CHECKERS:
            yield from self._fewer(FactKind.PIPS_TO_HOME, counts.pips_to_home, 2)

    def _blocking(self) -> Iterator[Fact]:
        if counts.block(self.best) >= SHORTEST_BLOCK:
            yield from self._more(FactKind.BLOCK, counts.block)
        yield from self._points(_KEY_POINTS[self.before.variant])
        if self.before.variant.is_long and self.played.in_contact:
            yield from self._fewer(FactKind.WASTED_ROLLS, counts.wasted_rolls, MANY_ROLLS)
        if self.best.in_contact:
            yield from self._more(
                FactKind.BLOCKED_ROLLS, lambda position: counts.wasted_rolls(position.turned), MANY_ROLLS
            )
        if not any(holds(self.best, point) and not holds(self.played, point) for point in (1, 2)):
            yield from self._more(FactKind.HOME_POINTS, counts.home_points)

    def _points(self, key_points: tuple[int, ...]) -> Iterator[Fact]:
        """Only where the best play ends with more key points: one traded for another takes judgement."""
        played, best = self.played, self.best
        gained = [point for point in key_points if bars(best, point) and not holds(played, point)]
        lost = [point for point in key_points if bars(played, point) and not holds(best, point)]
        if len(gained) > len(lost):
            point = gained[0]
            kind = FactKind.POINT_GIVEN_UP if holds(self.before, point) else FactKind.POINT_MADE
            yield Fact(kind, played.mine[point], best.mine[point], point)

    def _more(self, kind: FactKind, count: Count, margin: int = 1) -> Iterator[Fact]:
        if (best := count(self.best)) >= (played := count(self.played)) + margin:
            yield Fact(kind, played, best)

    def _fewer(
        self, kind: FactKind, count: Count, margin: int = 1, point: int | None = None
    ) -> Iterator[Fact]:
        if (best := count(self.best)) <= (played := count(self.played)) - margin:
            yield Fact(kind, played, best, point)

    def _gained(self, kind: FactKind, count: Count, point: int | None = None) -> Iterator[Fact]:
        if (best := count(self.best)) > (played := count(self.played)):
            yield Fact(kind, played - count(self.before), best - count(self.before), point)


def _cube_fact(stakes: Stakes, decision: Decision) -> Fact | None:
    """Only where the chances agree with the verdict without a redouble, whose worth cannot be counted."""
    win, (won, lost) = decision.played.win, decision.played.marses or (0.0, 0.0)
    if decision.kind is Kind.DOUBLE:
        win, won, lost = 1 - win, lost, won
    # From here on all is seen from the side that would take.
    chance, mars = round(100 * win), round(100 * lost)
    bare, full = _take_point(stakes, 0, 0), _take_point(stakes, won, lost)
    has_marses = mars > 0 and full > bare

    def explains_double(needed: int) -> bool:
        """The line stands above the right answer to the double, so it must point to the same."""
        return needed <= chance <= needed + NEAR_DROP if decision.should_take else chance < needed

    match decision.played.action, decision.cube_advice:
        case Cube.TAKE, _ if chance < bare:
            return Fact(FactKind.TAKE_TOO_THIN, chance, bare)
        case Cube.TAKE, _ if has_marses and chance < full:
            return Fact(FactKind.TAKE_RISKS_MARS, chance, full, mars=mars)
        case Cube.DROP, _ if chance >= bare:
            return Fact(FactKind.TAKE_AMPLE, chance, bare)
        case None, _ if explains_double(bare):
            return Fact(FactKind.DOUBLE_DUE, chance, bare)
        case None, _ if has_marses and explains_double(full):
            return Fact(FactKind.DOUBLE_FOR_MARS, chance, full, mars=mars)
        case Cube.DOUBLE, CubeAdvice.NO_DOUBLE if chance > bare + NEAR_DROP:
            return Fact(FactKind.DOUBLE_EARLY, chance, bare)
        case Cube.DOUBLE, CubeAdvice.TOO_GOOD if mars > chance:
            return Fact(FactKind.TOO_GOOD, chance, mars)
    return None


def _take_point(stakes: Stakes, won: float, lost: float) -> int:
    """The winning chance, in per cent, at which a take that wins and loses so many marses equals a drop."""
    dropped, taken = payoffs(stakes), payoffs(stakes.doubled)
    by_marses = lost * (taken[WIN + 1] - taken[WIN]) + won * (taken[LOSE + 1] - taken[LOSE])
    return round(100 * float((taken[WIN] + by_marses - dropped[WIN]) / (taken[WIN] - taken[LOSE])))
