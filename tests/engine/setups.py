"""Positions and turns written as literals."""

from engine.rules.position import Position, Variant
from engine.rules.turn import Turn

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}


def short(mine, theirs):
    return Position.of(Variant.SHORT, mine, theirs)


def long(mine, theirs):
    return Position.of(Variant.LONG, mine, theirs)


def results_of(turn):
    return [Position.from_board(turn.origin.variant, board) for board in turn.results]


def opening(*dice):
    return Turn.begin(short(OPENING, OPENING), dice)
