"""What a player can count on a board, for the side whose position it is."""

from itertools import groupby

import numpy as np

from engine.rules.plays import ROLLS, Indices, expand
from engine.rules.position import POINTS, Position
from engine.rules.steps import BAR, HEAD, HOME, MINE, THEIRS, Boards
from engine.rules.turn import Turn

DIE = range(1, 7)
HOME_POINTS = range(1, HOME + 1)
BLOCKING_POINTS = range(3, 9)
"""Those of backgammon that builders aim at."""

_THROWS = np.where(ROLLS[:, 0] == ROLLS[:, 1], 1, 2)


def holds(position: Position, point: int) -> bool:
    return position.mine[point] >= (1 if position.variant.is_long else 2)


def bars(position: Position, point: int) -> bool:
    """Whether the point is held, with an opposing checker yet to pass it."""
    return holds(position, point) and _is_ahead_of_them(position, point)


def block(position: Position) -> int:
    route = (bars(position, position.variant.facing(point)) for point in POINTS)
    return max((len(list(row)) for held, row in groupby(route) if held), default=0)


def home_points(position: Position) -> int:
    return sum(bars(position, point) for point in HOME_POINTS)


def checkers_home(position: Position) -> int:
    """With those borne off."""
    return sum(position.mine[: HOME + 1])


def checkers_back(position: Position) -> int:
    """In backgammon, those in the opponent's home or on the bar."""
    return sum(position.mine[HEAD - HOME + 1 :])


def buried(position: Position) -> int:
    return position.mine[1] + position.mine[2]


def pips_to_home(position: Position) -> int:
    return sum(count * max(point - HOME, 0) for point, count in enumerate(position.mine))


def blots(position: Position) -> int:
    """Those that an opposing checker has yet to pass."""
    return sum(position.mine[point] == 1 and _is_ahead_of_them(position, point) for point in POINTS)


def shots(position: Position) -> int:
    """The opponent's rolls, of 36, that hit."""
    results, bounds = _after_each_roll(position.turned)
    return _rolls_with(results[:, MINE, BAR] > position.mine[BAR], bounds)


def point_makers(position: Position) -> int:
    """One's own rolls, of 36, after which more of the blocking points could be held."""
    points = [point for point in BLOCKING_POINTS if _is_ahead_of_them(position, point)]
    results, bounds = _after_each_roll(position)
    held = (results[:, THEIRS, points] >= 2).sum(axis=1)
    return _rolls_with(held > sum(holds(position, point) for point in points), bounds)


def wasted_rolls(position: Position) -> int:
    """How many of the mover's rolls leave a die unplayed, other than by winning."""
    turns = (Turn.begin(position, (high, low)) for high, low in ROLLS.tolist())
    wasted = [turn.steps_left < len(turn.dice_left) and not turn.ending(0).position.won for turn in turns]
    return int(_THROWS @ wasted)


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


def _is_ahead_of_them(position: Position, point: int) -> bool:
    return any(position.theirs[position.variant.facing(point) + 1 :])


def _after_each_roll(position: Position) -> tuple[Boards, Indices]:
    return expand(position.variant.is_long, position.board[None].repeat(len(ROLLS), axis=0), ROLLS)


def _rolls_with(success: np.ndarray, bounds: Indices) -> int:
    return int(_THROWS @ np.logical_or.reduceat(success, bounds[:-1]))
