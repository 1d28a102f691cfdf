"""Positions in which the checkers can stand, but which no game can reach."""

from enum import StrEnum

from engine.rules.position import POINTS, Position
from engine.rules.steps import HOME, OFF, walls_in


class Flaw(StrEnum):
    BOTH_CLOSED_OUT = "both-closed-out"
    FORBIDDEN_BLOCK = "forbidden-block"
    """In long nardy, six points in a row with no opposing checker past them."""
    OFF_TOO_SOON = "off-too-soon"
    """In long nardy, where no checker is sent back: one is off, and another not yet home."""


def flaw_of(position: Position) -> Flaw | None:
    """From a position without one, a game can be played to its end."""
    sides = position, position.turned
    if not position.variant.is_long:
        return Flaw.BOTH_CLOSED_OUT if all(side.is_closed_out for side in sides) else None
    if any(side.mine[OFF] and side.rearmost > HOME for side in sides):
        return Flaw.OFF_TOO_SOON
    if any(side.mine[point] and walls_in(side.board, OFF, point) for side in sides for point in POINTS):
        return Flaw.FORBIDDEN_BLOCK
    return None
