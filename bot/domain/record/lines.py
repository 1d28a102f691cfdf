"""Entering the lines that are typed for a recording."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.play.moves import check_phase
from bot.domain.play.table import Table
from bot.domain.record.entering import UNTHROWN, checked, entered, play_that_left, roll_for
from bot.domain.record.wording import (
    CUBE,
    MARGINS,
    NO_PLAY,
    RESIGNATION,
    Typist,
    game_headed,
    moves_in,
    split_roll,
)
from bot.domain.refusals import Cause, Refusal
from bot.words.typed import ENTRY_WORDS, PLAY_WORDS
from engine.match.actions import Arrange, Cube, Play, Resign
from engine.match.match import Match, Phase
from engine.notation.mat.turns import moved
from engine.notation.plays import LONGEST_PLAY, Leg, OtherRoll, UnreadablePlay, read_legs, readings
from engine.notation.spelling import plain
from engine.rules.position import InvalidPosition
from engine.rules.steps import HOME, OFF, Rule
from engine.rules.turn import IllegalMove


@dataclass(frozen=True)
class BadLine:
    number: int
    text: str
    error: Refusal | IllegalMove
    later: int
    """How many lines came after it, in later messages that waited too. They are not entered."""
    could_stand: bool
    """It is a play against the rules, but one that a board allows."""


def with_lines(table: Table, text: str, typist: Typist) -> tuple[Table, BadLine | None]:
    """As far as the first line that is refused, of which nothing is kept."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    for done, (number, line) in enumerate(lines, 1):
        try:
            table = _with_line(table, line, typist)
        except (Refusal, IllegalMove) as error:
            could_stand = isinstance(error, IllegalMove) and _could_stand(table, line, typist)
            return table, BadLine(number, line[:LONGEST_PLAY], error, len(lines) - done, could_stand)
    return table, None


def _could_stand(table: Table, line: str, typist: Typist) -> bool:
    try:
        return bool(_with_line(table, f"{line} illegal", typist))
    except (Refusal, IllegalMove):
        return False


def _with_line(table: Table, line: str, typist: Typist) -> Table:
    if len(line := plain(line)) > LONGEST_PLAY:
        raise Refusal(Cause.UNREADABLE_LINE)
    if game_headed(line) > table.game and table.transcript.lines:
        raise Refusal(Cause.GAME_GOES_ON, game=table.game)
    for side, move in moves_in(line, typist):
        table = _with_move(table, move, side, typist)
    return table


def _with_move(table: Table, move: str, side: int | None, typist: Typist) -> Table:
    match = table.match
    if not match.in_game:
        raise Refusal(Cause.GAME_OVER)
    if found := RESIGNATION.fullmatch(move):
        return entered(table, _resignation(match, match.decider if side is None else side, *found.groups()))
    rolled = None if match.phase is Phase.PLAY else split_roll(move)
    is_passed_over = side == 1 - match.mover or bool(rolled and not NO_PLAY.fullmatch(rolled[1]))
    if match.phase is Phase.ROLL and match.position.is_closed_out and is_passed_over and side != match.mover:
        table = entered(table, roll_for(match, UNTHROWN))
        match = table.match
    if side not in (None, match.decider) and match.phase is not Phase.OPENING:
        raise Refusal(Cause.OTHERS_TURN, name=typist.names[match.decider])
    if (found := CUBE.fullmatch(move)) and any(found.groups()):
        for cube, word in zip(Cube, found.groups(), strict=True):
            table = entered(table, cube) if word else table
        return table
    if match.phase is not Phase.PLAY:
        if not rolled:
            raise Refusal(Cause.UNREADABLE_LINE)
        dice, move = rolled
        if side is not None:
            dice = (min(dice), max(dice)) if side else (max(dice), min(dice))
        if not move:
            return entered(table, roll_for(match, dice))
        table = table.after(checked(table, roll_for(match, dice)))
    return entered(table, _play(table.match, move, typist.ascending))


def _resignation(match: Match, side: int, points: str | None, margin: str | None) -> Resign:
    worth = [each * match.cube for each in range(1, match.most_to_lose(side) + 1)]
    if margin:
        given = match.cube * next(at for at, name in enumerate(MARGINS, 1) if ENTRY_WORDS.means(name, margin))
    else:
        given = int(points) if points else max(worth) * (len(worth) == 1)
    if given not in worth:
        raise Refusal(Cause.NAME_THE_POINTS, points=", ".join(map(str, worth)))
    return Resign(side, given // match.cube)


def _play(match: Match, text: str, ascending: bool) -> Play | Arrange:
    """Hit marks choose between two ways that differ in what they hit."""
    check_phase(match, Phase.PLAY)
    stood, turn = ENTRY_WORDS.find("illegal", text), match.turn
    legs = _legs(match, ENTRY_WORDS.without("illegal", text).strip(" ,;-").removesuffix("( )"), ascending)
    if stood:
        try:
            return play_that_left(match, moved(match.position, legs))
        except InvalidPosition:
            raise Refusal(Cause.CANNOT_HAVE_STOOD) from None
    whole = [way for way in (readings(turn, legs) if legs else [turn]) if not way.steps_left]
    if not whole:
        raise IllegalMove(Rule.BOTH_DICE)
    misses = [abs(sum(way.hits) - text.count("*")) for way in whole]
    first, *others = (way for way, miss in zip(whole, misses, strict=True) if miss == min(misses))
    if any(other.position != first.position for other in others):
        raise Refusal(Cause.WAYS_DIFFER)
    return Play(first.steps)


def _legs(match: Match, text: str, ascending: bool) -> list[Leg]:
    """Checkers only go forward, so a play in long nardy tells from which end its points are counted."""
    dice, rest = split_roll(text) or ((0, 0), "")
    if NO_PLAY.fullmatch(rest if rest and sorted(dice) == sorted(match.dice or ()) else text.strip()):
        return []
    ways = [_read(match, text, way) for way in (ascending, not ascending)[: 1 + match.terms.variant.is_long]]
    if ways[0] is None:
        raise Refusal(Cause.UNREADABLE_LINE)
    return next((legs for legs in ways if legs and _goes_forward(legs)), ways[0])


def _read(match: Match, text: str, ascending: bool) -> list[Leg] | None:
    try:
        return read_legs(text, ascending, match.dice, PLAY_WORDS)
    except UnreadablePlay:
        return None
    except OtherRoll:
        raise Refusal(Cause.PLAY_FIRST) from None


def _goes_forward(legs: Sequence[Leg]) -> bool:
    return all(start > end and (end != OFF or start <= 3 * HOME) for start, end in legs)
