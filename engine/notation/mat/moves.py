"""The entries of one game in a match file, turned into its actions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.match.actions import Action, Arrange, Cube, Forfeit, Play, Resign, Roll
from engine.match.match import Match, Phase, Score
from engine.match.record import Fault, FaultKind
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import Entry, EntryKind, SheetPage
from engine.notation.mat.turns import Breach, is_unplayed, outcomes

MOST_VERSIONS = 8
"""How many ways to understand a game are followed at once."""
HIGHEST_CUBE = 2**30
KOKS = 3

_CLOSING = (EntryKind.WIN, EntryKind.LOSS)
_CUBES = {EntryKind.DOUBLE: Cube.DOUBLE, EntryKind.TAKE: Cube.TAKE, EntryKind.DROP: Cube.DROP}


@dataclass(frozen=True)
class Version:
    """One way to understand a game so far."""

    match: Match
    number: int
    """The game's, from 1."""
    actions: tuple[Action, ...] = ()
    faults: tuple[Fault, ...] = ()
    rolls: int = 0
    beavered: int | None = None
    """The side that may answer a beaver just now."""

    def after(self, action: Action) -> "Version":
        rolls = self.rolls + isinstance(action, Roll)
        return Version(self.match.after(action), self.number, (*self.actions, action), self.faults, rolls)


def read_game(page: SheetPage, start: Match, number: int, following: SheetPage | None) -> Version:
    """Where a joined step has two ways, both are followed until the game rules one out."""
    moves = [entry for entry in page.entries if entry.kind not in (*_CLOSING, EntryKind.RESIGNATION)]
    versions = [Version(start, number)]
    for entry in moves:
        versions = _advanced(versions, entry, entry is moves[-1])
    closing = next((entry for entry in page.entries if entry.kind in _CLOSING), None)
    version = versions[0]
    if version.match.in_game and (ending := _ending(version.match, closing, following)):
        version = version.after(ending)
    return _checked(version, start.score, closing, following)


def refusal_of(fault: Fault) -> BadMatchFile:
    return BadMatchFile(FileCause.ILLEGAL_PLAY, fault.line, fault.rule, fault.game, fault.move)


def _advanced(versions: Sequence[Version], entry: Entry, last: bool) -> list[Version]:
    ways: list[list[Version]] = []
    refusals = []
    for version in versions:
        try:
            ways.append(_after(version, entry, last))
        except BadMatchFile as refusal:
            refusals.append(refusal)
    first = versions[0]
    if not ways and first.faults and refusals[0].cause is FileCause.ILLEGAL_PLAY:
        # The game does not go on from the position that the first fault left, so that was a slip of the pen.
        raise refusal_of(first.faults[0])
    if not ways:
        refusals[0].game, refusals[0].move = first.number, first.rolls + 1
        raise refusals[0]
    legal = [way for way in ways if not isinstance(way[0].actions[-1], Arrange)]
    return [version for way in legal or ways for version in way][:MOST_VERSIONS]


def _after(version: Version, entry: Entry, last: bool) -> list[Version]:
    match = version.match
    if entry.kind is EntryKind.BEAVER or (
        version.beavered is not None and entry.kind in (EntryKind.TAKE, EntryKind.DROP)
    ):
        return [_after_beaver(version, entry)]
    answers = entry.kind in (EntryKind.TAKE, EntryKind.DROP)
    in_turn = match.phase is Phase.OPENING or entry.side == match.decider
    if not match.in_game or not in_turn or answers != (match.phase is Phase.ANSWER):
        raise BadMatchFile(FileCause.OUT_OF_TURN, entry.line)
    if entry.kind is EntryKind.DOUBLE and (
        match.phase is Phase.OPENING or not match.stakes.has_cube or match.cube >= HIGHEST_CUBE
    ):
        raise BadMatchFile(FileCause.ILLEGAL_DOUBLE, entry.line)
    if entry.kind is not EntryKind.ROLL:
        return [version.after(_CUBES[entry.kind])]
    rolled = version.after(_roll(match, entry))
    turn = rolled.match.turn
    if last and is_unplayed(turn, entry):
        return [rolled]
    return [
        rolled.after(outcome) if isinstance(outcome, Play) else _after_breach(rolled, outcome, entry)
        for outcome in outcomes(turn, entry)
    ]


def _after_beaver(version: Version, entry: Entry) -> Version:
    """A beaver is a take, after which the cube is turned once more and stays with the taker."""
    if version.match.phase is Phase.ANSWER and entry.side == version.match.decider:
        version = replace(version.after(Cube.TAKE), beavered=entry.side)
    match, side = version.match, version.beavered
    if side is None or match.cube >= HIGHEST_CUBE:
        raise BadMatchFile(FileCause.ILLEGAL_DOUBLE, entry.line)
    if entry.kind is EntryKind.TAKE:
        return replace(version, beavered=None)
    if entry.kind is EntryKind.DROP:  # The last turn of the cube is refused, so it is taken back.
        unturned = replace(match, cube=match.cube // 2, events=match.events[:-1])
        return replace(version, match=unturned, actions=version.actions[:-1]).after(Resign(side, 1))
    turned = Arrange(
        match.mover, match.position.mine, match.position.theirs, 2 * match.cube, match.cube_owner
    )
    return replace(version.after(turned), beavered=1 - side)


def _after_breach(rolled: Version, breach: Breach, entry: Entry) -> Version:
    match, left = rolled.match, breach.left
    kind = FaultKind.SKIPPED_PLAY if left == match.position else FaultKind.ILLEGAL_PLAY
    fault = Fault(kind, rolled.number, rolled.rolls, match.mover, entry.line or None, breach.rule)
    arrange = Arrange(1 - match.mover, left.theirs, left.mine, match.cube, match.cube_owner)
    return replace(rolled.after(arrange), faults=(*rolled.faults, fault))


def _roll(match: Match, entry: Entry) -> Roll:
    low, high = sorted(map(int, re.findall("[1-6]", entry.head)))
    if match.phase is Phase.OPENING and low == high:
        raise BadMatchFile(FileCause.OPENING_DOUBLE, entry.line)
    return Roll((low, high) if match.phase is Phase.OPENING and entry.side else (high, low))


def _ending(match: Match, closing: Entry | None, following: SheetPage | None) -> Resign | Forfeit | None:
    """How a game that stops short was given up. Without a closing line, the next game's score tells."""
    if closing:
        return _giving_up(match, closing)
    resignations = (Resign(side, margin) for margin in range(1, KOKS + 1) for side in (0, 1))
    return next((r for r in resignations if following and match.after(r).score == following.score), None)


def _giving_up(match: Match, closing: Entry) -> Resign | Forfeit:
    """It was the whole match if the points are more than a game is worth, or too few to win it."""
    loser = closing.side if closing.kind is EntryKind.LOSS else 1 - closing.side
    resign = Resign(loser, max(-(-_points(closing) // match.cube), 1))
    cut_short = "match" in closing.rest.lower() and match.after(resign).phase is not Phase.MATCH_OVER
    return Forfeit(loser) if resign.margin > KOKS or cut_short else resign


def _checked(version: Version, before: Score, closing: Entry | None, following: SheetPage | None) -> Version:
    """Adds a fault if the closing line or the next game's score is not what the moves come to."""
    end, lines = version.match, []
    if (
        closing
        and not isinstance(version.actions[-1], Forfeit)
        and _points(closing) not in _worth(end, before)
    ):
        lines.append(closing.line)
    if following and _capped(following.score, end) != _capped(end.score, end):
        lines.append(following.line)
    if not lines:
        return version
    side = end.results[0].winner if end.results else end.mover
    fault = Fault(FaultKind.WRONG_SCORE, version.number, version.rolls, side, lines[0] or None)
    return replace(version, faults=(*version.faults, fault))


def _worth(end: Match, before: Score) -> set[int]:
    """The points that a closing line may rightly name."""
    (result,) = end.results
    if end.terms.jacoby_rule and end.cube == 1:
        return {1, 2, KOKS}  # GNU Backgammon names a gammon that it does not count.
    return {result.points, _capped(end.score, end)[result.winner] - before[result.winner]}


def _capped(score: Score, match: Match) -> list[int]:
    return [min(points, match.terms.length or points) for points in score]


def _points(closing: Entry) -> int:
    return int(re.split(r"\D", closing.rest)[0])
