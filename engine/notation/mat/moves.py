"""The entries of one game in a match file, turned into its actions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.match.actions import Action, Cube, Forfeit, Play, Resign, Roll
from engine.match.match import Match, Phase
from engine.notation.mat.refusal import BadMatchFile, Cause
from engine.notation.mat.sheet import Deed, Entry, Page
from engine.notation.plays import MOST_LEGS, Leg, UnreadablePlay, read_legs, readings
from engine.rules.position import POINTS
from engine.rules.steps import BAR, MINE, THEIRS, Rule
from engine.rules.turn import IllegalMove, Turn

MOST_VERSIONS = 8
"""How many ways to understand a game are followed at once."""
HIGHEST_CUBE = 2**30
KOKS = 3

_CLOSING = (Deed.WIN, Deed.LOSS)
_CUBES = {Deed.DOUBLE: Cube.DOUBLE, Deed.TAKE: Cube.TAKE, Deed.DROP: Cube.DROP}
_NO_PLAY = re.compile(r"\?*|-+|\(?(?:can(?:not|['’]t| not)|no) (?:move|play)s?\)?\.?", re.IGNORECASE)


@dataclass(frozen=True)
class _Version:
    """One way to understand the game so far."""

    match: Match
    actions: tuple[Action, ...] = ()

    def after(self, action: Action) -> "_Version":
        return _Version(self.match.after(action), (*self.actions, action))


def actions_of(page: Page, start: Match) -> tuple[Action, ...]:
    """Where a joined step has two ways, both are followed until the game rules one out."""
    entries = list(_entries(page))
    moves = [entry for entry in entries if entry.deed not in _CLOSING]
    versions = [_Version(start)]
    for entry in moves:
        versions = _advanced(versions, entry, entry is moves[-1])
    version = versions[0]
    closing = next((entry for entry in entries if entry.deed in _CLOSING), None)
    if closing is None or not version.match.in_game:
        return version.actions
    beavers = sum(entry.deed is Deed.BEAVER for entry in page.entries)
    return (*version.actions, _giving_up(version.match, closing, version.match.cube << beavers))


def _entries(page: Page) -> Iterator[Entry]:
    """A beaver is read as a take: in money play the cube's height changes no decision."""
    beavered = False
    for entry in page.entries:
        answered = beavered and entry.deed in (Deed.BEAVER, Deed.TAKE, Deed.DROP)
        if not answered and entry.deed is not Deed.RESIGNATION:
            beavered = entry.deed is Deed.BEAVER
            yield replace(entry, deed=Deed.TAKE) if beavered else entry


def _advanced(versions: Sequence[_Version], entry: Entry, last: bool) -> list[_Version]:
    found: list[_Version] = []
    refusals = []
    for version in versions:
        try:
            found += _after(version, entry, last)
        except BadMatchFile as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found[:MOST_VERSIONS]


def _after(version: _Version, entry: Entry, last: bool) -> list[_Version]:
    match = version.match
    answers = entry.deed in (Deed.TAKE, Deed.DROP)
    in_turn = match.phase is Phase.OPENING or entry.side == match.decider
    if not match.in_game or not in_turn or answers != (match.phase is Phase.ANSWER):
        raise BadMatchFile(Cause.OUT_OF_TURN, entry.line)
    if entry.deed is Deed.DOUBLE and (
        match.phase is Phase.OPENING or not match.stakes.has_cube or match.cube >= HIGHEST_CUBE
    ):
        raise BadMatchFile(Cause.ILLEGAL_DOUBLE, entry.line)
    if entry.deed is not Deed.ROLL:
        return [version.after(_CUBES[entry.deed])]
    rolled = version.after(_roll(match, entry))
    turn, legs = rolled.match.turn, _legs(entry)
    if last and not legs and ("?" in entry.rest or (turn.steps_left and not entry.rest)):
        return [rolled]
    if not (plays := _plays(turn, legs, entry.rest.count("*"))):
        raise BadMatchFile(Cause.ILLEGAL_PLAY, entry.line, _broken_rule(turn, legs))
    return [rolled.after(play) for play in plays]


def _roll(match: Match, entry: Entry) -> Roll:
    low, high = sorted(map(int, re.findall("[1-6]", entry.head)))
    if match.phase is Phase.OPENING and low == high:
        raise BadMatchFile(Cause.OPENING_DOUBLE, entry.line)
    return Roll((low, high) if match.phase is Phase.OPENING and entry.side else (high, low))


def _legs(entry: Entry) -> list[Leg]:
    text = " ".join(entry.rest.split())
    try:
        return [] if _NO_PLAY.fullmatch(text) else read_legs(text)
    except UnreadablePlay:
        raise BadMatchFile(Cause.UNREADABLE_LINE, entry.line) from None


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


def _giving_up(match: Match, closing: Entry, cube: int) -> Resign | Forfeit:
    """It was the whole match if the points are more than a game is worth, or too few to win it."""
    loser = closing.side if closing.deed is Deed.LOSS else 1 - closing.side
    points = int(re.split(r"\D", closing.rest)[0])
    resign = Resign(loser, max(-(-points // cube), 1))
    cut_short = "match" in closing.rest.lower() and match.after(resign).phase is not Phase.MATCH_OVER
    return Forfeit(loser) if resign.margin > KOKS or cut_short else resign
