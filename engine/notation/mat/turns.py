"""What one written roll did to the checkers, whether or not the rules allow it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.match.actions import Play
from engine.notation.mat.marker import read_marker
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import Entry
from engine.notation.plays import MOST_LEGS, Leg, UnreadablePlay, read_legs, readings
from engine.notation.vocabulary import FILE_PLAY
from engine.rules.position import POINTS, InvalidPosition, Position
from engine.rules.steps import BAR, MINE, OFF, THEIRS, Rule
from engine.rules.turn import IllegalMove, Turn

_NO_PLAY = re.compile(r"\?*|-+|\(?(?:can(?:not|['’]t| not)|no) (?:move|play)s?\)?\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Breach:
    """A play against the rules, which could yet be made on a real board."""

    left: Position
    rule: Rule | None = None


def outcomes(turn: Turn, entry: Entry) -> Sequence[Play | Breach]:
    """All that the entry can mean, the likeliest first. Raises BadMatchFile if that is nothing."""
    try:
        if left := entry.left or read_marker(entry.rest, turn.origin):
            return _reaching(turn, left)
    except InvalidPosition:
        raise BadMatchFile(FileCause.UNREADABLE_LINE, entry.line) from None
    legs = _legs(entry)
    if plays := _plays(turn, legs, entry.rest.count("*")):
        return plays
    rule = _broken_rule(turn, legs)
    try:
        breach = Breach(moved(turn.origin, legs), rule)
    except InvalidPosition:
        raise BadMatchFile(FileCause.ILLEGAL_PLAY, entry.line, rule) from None
    # Some who record a match do not write out a forced play.
    return [breach, Play(turn.ending(0).steps)] if not legs and turn.choices == 1 else [breach]


def is_unplayed(turn: Turn, entry: Entry) -> bool:
    """Whether a game's last roll was given up before its play."""
    if entry.left:
        return bool(turn.steps_left) and entry.left == turn.origin
    return set(entry.rest) == {"?"} or bool(turn.steps_left and not entry.rest)


def _reaching(turn: Turn, left: Position) -> Sequence[Play | Breach]:
    if left.turned.won:
        raise InvalidPosition("a play cannot bear off the other side's checkers")
    fitting = np.flatnonzero((turn.results == left.board).all(axis=(1, 2))).tolist()
    return [Play(turn.ending(index).steps) for index in fitting] or [Breach(left)]


def moved(position: Position, legs: Sequence[Leg]) -> Position:
    """Raises InvalidPosition for a checker that is not there, or that ends among the other side's."""
    mine, theirs = list(position.mine), list(position.theirs)
    for start, end in legs:
        mine[start] -= 1
        mine[end] += 1
        if position.opposing(end) and not position.is_closed(end):
            facing = position.variant.facing(end)
            theirs[facing], theirs[BAR] = 0, theirs[BAR] + theirs[facing]
    return Position.of(position.variant, *(dict(enumerate(side[OFF + 1 :], 1)) for side in (mine, theirs)))


def _legs(entry: Entry) -> list[Leg]:
    text = " ".join(entry.rest.split())
    try:
        return [] if _NO_PLAY.fullmatch(text) else read_legs(text, words=FILE_PLAY)
    except UnreadablePlay:
        raise BadMatchFile(FileCause.UNREADABLE_LINE, entry.line) from None


def _plays(turn: Turn, legs: Sequence[Leg], marks: int) -> list[Play]:
    """The legal plays that move the checkers as the legs do, those that fit the hit marks first."""
    if len(legs) > MOST_LEGS or any(start <= end for start, end in legs):
        return []
    mine = list(turn.origin.mine)
    for start, end in legs:
        mine[start] -= 1
        mine[end] += 1
    stops = list({turn.origin.variant.facing(end) for _, end in legs if end in POINTS})
    results = turn.results
    fitting = (results[:, MINE] == mine).all(axis=1) & ~results[:, THEIRS, stops].any(axis=1)
    hits = results[:, THEIRS, BAR] - turn.origin.theirs[BAR]
    if len(legs) == turn.steps_left:  # No step is joined, so nothing can be hit on the way.
        fitting &= hits == sum(turn.origin.theirs[stop] for stop in stops)
    likeliest = sorted(np.flatnonzero(fitting).tolist(), key=lambda i: (abs(hits[i] - marks), hits[i]))
    return [Play(turn.ending(index).steps) for index in likeliest]


def _broken_rule(turn: Turn, legs: Sequence[Leg]) -> Rule:
    try:
        readings(turn, legs)
    except IllegalMove as refusal:
        return refusal.rule
    return Rule.BOTH_DICE
