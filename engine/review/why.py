"""A fact that can be counted, in which the best play beats the played one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

import numpy as np

from engine.rules.plays import ROLLS, expand
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, HEAD, HOME, MINE, OFF
from engine.rules.turn import Steps, Turn

MANY_ROLLS = 4
"""A difference of fewer rolls, out of 36, is not worth a word."""
SHORTEST_BLOCK = 4

_THROWS = np.where(ROLLS[:, 0] == ROLLS[:, 1], 1, 2)
_KEY_POINTS = {
    Variant.SHORT: (5, 6, 4, 20, 7, 21, 3, 18, 8, 22, 9, 2),
    # Those within a die of the opponent's head, then of one's own, then the rest of the home.
    Variant.LONG: (6, 7, 8, 9, 10, 11, 18, 19, 20, 21, 22, 23, 5, 4, 3),
}
"""The points worth naming, the most valuable first."""


class FactKind(StrEnum):
    """What a fact's two figures count. Of SHOTS and WASTED_ROLLS the best play has fewer, else more."""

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


@dataclass(frozen=True)
class Fact:
    kind: FactKind
    played: int
    best: int
    point: int | None = None
    """In the mover's numbering."""


def why(turn: Turn, played_steps: Steps, best_steps: Steps) -> Fact | None:
    played, best = turn.through(played_steps).position, turn.through(best_steps).position
    return next(_facts(turn.origin, played, best), None)


def _facts(before: Position, played: Position, best: Position) -> Iterator[Fact]:
    """The weightiest first."""
    long = before.variant.is_long
    if not long:
        yield from _hits(before, played, best)
    if best.in_contact:
        if _block(best) >= max(_block(played) + 1, SHORTEST_BLOCK):
            yield Fact(FactKind.BLOCK, _block(played), _block(best))
        yield from _points(before, played, best)
    if long and played.in_contact and (stuck := (_stuck(played), _stuck(best)))[0] >= stuck[1] + MANY_ROLLS:
        yield Fact(FactKind.WASTED_ROLLS, *stuck)
    if (
        best.in_contact
        and (stuck := (_stuck(played.turned), _stuck(best.turned)))[1] >= stuck[0] + MANY_ROLLS
    ):
        yield Fact(FactKind.BLOCKED_ROLLS, *stuck)
    if long and best.mine[HEAD] < played.mine[HEAD]:
        yield Fact(FactKind.HEAD, *_gains(-before.mine[HEAD], -played.mine[HEAD], -best.mine[HEAD]))
    if best.mine[OFF] > played.mine[OFF]:
        yield Fact(FactKind.CHECKERS_OFF, *_gains(before.mine[OFF], played.mine[OFF], best.mine[OFF]))
    if not before.in_contact and _home(best) > _home(played):
        yield Fact(FactKind.CHECKERS_HOME, *_gains(_home(before), _home(played), _home(best)))


def _hits(before: Position, played: Position, best: Position) -> Iterator[Fact]:
    if best.theirs[BAR] > played.theirs[BAR]:
        point = max(point for point in POINTS if played.opposing(point) > best.opposing(point))
        yield Fact(FactKind.HIT, *_gains(before.theirs[BAR], played.theirs[BAR], best.theirs[BAR]), point)
    risked, needed = _shots(played), _shots(best)
    if risked >= needed + MANY_ROLLS or risked > 1 > needed:
        yield Fact(FactKind.SHOTS, risked, needed)


def _points(before: Position, played: Position, best: Position) -> Iterator[Fact]:
    """Only where the best play ends with more key points: one traded for another is a matter of judgement."""
    key_points = _KEY_POINTS[before.variant]
    gained = [point for point in key_points if _bars(best, point) and not _holds(played, point)]
    lost = [point for point in key_points if _bars(played, point) and not _holds(best, point)]
    if len(gained) > len(lost):
        point = gained[0]
        kind = FactKind.POINT_GIVEN_UP if _holds(before, point) else FactKind.POINT_MADE
        yield Fact(kind, played.mine[point], best.mine[point], point)


def _gains(before: int, played: int, best: int) -> tuple[int, int]:
    return played - before, best - before


def _holds(position: Position, point: int) -> bool:
    return position.mine[point] >= (1 if position.variant.is_long else 2)


def _bars(position: Position, point: int) -> bool:
    """Whether the point is held, with an opposing checker yet to pass it."""
    return _holds(position, point) and position.turned.rearmost > position.variant.facing(point)


def _block(position: Position) -> int:
    route = (_bars(position, position.variant.facing(point)) for point in POINTS)
    return max((len(list(row)) for held, row in groupby(route) if held), default=0)


def _home(position: Position) -> int:
    return sum(position.mine[: HOME + 1])


def _shots(position: Position) -> int:
    results, bounds = expand(False, position.turned.board[None].repeat(len(ROLLS), axis=0), ROLLS)
    return int(_THROWS @ (np.maximum.reduceat(results[:, MINE, BAR], bounds[:-1]) > position.mine[BAR]))


def _stuck(position: Position) -> int:
    """How many of the mover's rolls leave a die unplayed, other than by winning."""
    turns = (Turn.begin(position, (high, low)) for high, low in ROLLS.tolist())
    wasted = [turn.steps_left < len(turn.dice_left) and not turn.ending(0).position.won for turn in turns]
    return int(_THROWS @ wasted)
