"""What a player can count on a board, for the side whose position it is."""

from functools import lru_cache
from itertools import groupby, takewhile

import numpy as np
from numpy.typing import NDArray

from engine.rules.plays import ROLLS, Indices, expand
from engine.rules.position import POINTS, Position
from engine.rules.steps import BAR, HEAD, HOME, MINE, OFF, THEIRS, Boards
from engine.rules.turn import Turn

DIE = range(1, 7)
HOME_POINTS = range(1, HOME + 1)
BLOCKING_POINTS = range(3, 9)
"""Those of backgammon that builders aim at."""
LONGEST_WALL = 5
"""In long nardy, in front of all fifteen checkers."""
THROWS = np.where(ROLLS[:, 0] == ROLLS[:, 1], 1, 2)
"""In how many ways, of 36, each roll comes."""

Rolls = NDArray[np.bool_]
"""Some of the 21, by their rows in ROLLS."""


def throws(rolls: Rolls) -> int:
    return int(THROWS @ rolls)


def holds(position: Position, point: int) -> bool:
    return position.mine[point] >= _holding(position)


def bars(position: Position, point: int) -> bool:
    """Whether the point is held, with an opposing checker yet to pass it."""
    return holds(position, point) and _is_ahead_of_them(position, point)


def block(position: Position) -> int:
    route = (bars(position, position.variant.facing(point)) for point in POINTS)
    return max((len(list(row)) for held, row in groupby(route) if held), default=0)


def behind_block(position: Position) -> int:
    """The opposing checkers that have yet to pass the longest row, or the last of several such."""
    length, facing = block(position), position.variant.facing
    rows = (range(first, first + length) for first in range(1, BAR - length + 1))
    row = next(row for row in rows if all(bars(position, facing(point)) for point in row))
    return sum(position.theirs[row.stop :])


def home_points(position: Position) -> int:
    return sum(holds(position, point) for point in HOME_POINTS)


def checkers_home(position: Position) -> int:
    """With those borne off."""
    return sum(position.mine[: HOME + 1])


def checkers_behind(position: Position, point: int) -> int:
    return sum(position.mine[point + 1 :])


def checkers_back(position: Position) -> int:
    """In backgammon, those in the opponent's home, on the point before it, or on the bar."""
    return checkers_behind(position, HEAD - HOME - 1)


def buried(position: Position) -> int:
    return position.mine[1] + position.mine[2]


def pips_to_home(position: Position) -> int:
    return sum(count * max(point - HOME, 0) for point, count in enumerate(position.mine))


def blots(position: Position) -> int:
    """Those that an opposing checker has yet to pass."""
    return sum(position.mine[point] == 1 and _is_ahead_of_them(position, point) for point in POINTS)


@lru_cache(maxsize=64)
def hitting_rolls(position: Position) -> Rolls:
    """The opponent's."""
    results, bounds = _after_each_roll(position.turned)
    return _rolls_with(results[:, MINE, BAR] > position.mine[BAR], bounds)


def shots(position: Position) -> int:
    return throws(hitting_rolls(position))


def anchoring_rolls(position: Position, point: int) -> int:
    """The opponent's rolls, of 36, that can make one's own `point` theirs."""
    results, bounds = _after_each_roll(position.turned)
    return throws(_rolls_with(results[:, THEIRS, position.variant.facing(point)] >= 2, bounds))


def point_makers(position: Position, wanted: range = BLOCKING_POINTS) -> int:
    """One's own rolls, of 36, after which more of those points could be held in the opponent's way."""
    points = [point for point in wanted if _is_ahead_of_them(position, point)]
    results, bounds = _after_each_roll(position)
    held = (results[:, THEIRS, points] >= _holding(position)).sum(axis=1)
    return throws(_rolls_with(held > sum(holds(position, point) for point in points), bounds))


def blotting_rolls(position: Position) -> int:
    """One's own rolls, of 36, that cannot be played without a blot in front of the opponent."""
    points = [point for point in POINTS if _is_ahead_of_them(position, point)]
    results, bounds = _after_each_roll(position)
    return throws(~_rolls_with((results[:, THEIRS, points] != 1).all(axis=1), bounds))


@lru_cache(maxsize=64)
def wasted_rolls(position: Position) -> Rolls:
    """The mover's that leave a die unplayed, other than by winning."""
    turns = (Turn.begin(position, (high, low)) for high, low in ROLLS.tolist())
    return np.array([t.steps_left < len(t.dice_left) and not t.ending(0).position.won for t in turns])


def steps_in_hand(position: Position, die: int) -> int:
    """How many times the checkers could move by `die` before closed points or the board's end stop them."""
    total = 0
    for start in POINTS:
        point = start - die
        while point in POINTS and not position.is_closed(point):
            total, point = total + position.mine[start], point - die
    return total


def spare_pips(position: Position) -> int:
    """In long nardy, how far the checkers could go in all, with one left on each point that bars."""
    furthest: dict[int, int] = {}
    for point in POINTS:
        if not position.is_closed(point):
            furthest[point] = min(furthest.get(point - die, point) for die in DIE)
    return sum(
        (position.mine[point] - bars(position, point)) * (point - end) for point, end in furthest.items()
    )


def closed_dice(position: Position, point: int) -> int:
    """How many of the six numbers a checker on the point cannot play, for the opponent's points."""
    return sum(position.is_closed(point - die) for die in DIE)


def within(position: Position, point: int, pips: int) -> int:
    """The opposing checkers that have at most so far to go to one's own `point`."""
    return sum(position.theirs[position.variant.facing(point) + 1 :][:pips])


def row_with(position: Position, point: int) -> int:
    """How many points in a row the opponent would hold with this one. Nought if they cannot take it."""
    if position.mine[point] or position.is_closed(point):
        return 0
    sides = range(point + 1, BAR), range(point - 1, OFF, -1)
    above, below = (len([*takewhile(position.is_closed, side)]) for side in sides)
    is_forbidden = above + below >= LONGEST_WALL and not any(position.mine[:point])
    return 0 if is_forbidden else above + 1 + below


def _holding(position: Position) -> int:
    """So many checkers make a point."""
    return 1 if position.variant.is_long else 2


def _is_ahead_of_them(position: Position, point: int) -> bool:
    return any(position.theirs[position.variant.facing(point) + 1 :])


def _after_each_roll(position: Position) -> tuple[Boards, Indices]:
    return expand(position.variant.is_long, position.board[None].repeat(len(ROLLS), axis=0), ROLLS)


def _rolls_with(success: Rolls, bounds: Indices) -> Rolls:
    rolls: Rolls = np.logical_or.reduceat(success, bounds[:-1])
    return rolls
