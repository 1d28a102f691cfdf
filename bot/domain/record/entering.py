"""Adding one move to a recording."""

from dataclasses import replace

from bot.domain import limits
from bot.domain.play.moves import check_move, check_phase
from bot.domain.play.recording import Moves, Recording
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Action, Arrange, Cube, Forfeit, Play, Resign, Roll
from engine.match.match import Match, Phase
from engine.match.record import LONGEST_GAME
from engine.notation.typed import HIGHEST_CUBE
from engine.rules.position import Position
from engine.rules.turn import Dice

UNTHROWN: Dice = (2, 1)
"""Stands for the roll of a player who is closed out, and so did not throw. Any other would do as well."""


def recording_of(table: Table) -> Recording:
    if table.recording is None:
        raise Refusal(Cause.GONE)
    return table.recording


def can_double(match: Match) -> bool:
    """At a real board people also turn a cube that can gain them nothing."""
    return match.phase is Phase.ROLL and match.stakes.has_cube and match.cube < HIGHEST_CUBE


def roll_for(match: Match, dice: Dice) -> Roll:
    """In an opening roll the first die is side 0's."""
    if match.phase is not Phase.OPENING:
        check_phase(match, Phase.ROLL)
        return Roll((max(dice), min(dice)))
    if dice[0] == dice[1]:
        raise Refusal(Cause.OPENING_TIE)
    return Roll(dice)


def play_that_left(match: Match, left: Position) -> Play | Arrange:
    """The legal play that leads there, if there is one."""
    turn = match.turn
    for index in (turn.results == left.board).all(axis=(1, 2)).nonzero()[0].tolist():
        return Play(turn.ending(index).steps)
    return Arrange(1 - match.mover, left.theirs, left.mine, match.cube, match.cube_owner)


def entered(table: Table, action: Action) -> Table:
    """A roll that leaves no choice brings its play along."""
    recording = recording_of(table)
    table = table.after(checked(table, action))
    if not isinstance(action, Roll):
        return with_waiting(table, _after_replacing(recording.waiting, action))
    turn = table.match.turn
    return entered(table, Play(turn.ending(0).steps)) if turn.choices == 1 else table


def checked(table: Table, action: Action) -> Action:
    """That an action of its kind is due, and that there is room for it."""
    match, recording = table.match, recording_of(table)
    if not match.in_game:
        raise Refusal(Cause.GAME_OVER)
    if action is Cube.DOUBLE:
        check_phase(match, Phase.ROLL)
        if not can_double(match):
            raise Refusal(Cause.NO_CUBE)
    elif isinstance(action, Play | Cube):
        check_move(match, action)
    elif isinstance(action, Roll):
        lines = len(table.transcript.lines)
        before = sum(len(game.lines) for game in recording.earlier)
        if lines >= 2 * LONGEST_GAME or before + lines >= 2 * limits.RECORDED_TURNS:
            raise Refusal(Cause.RECORDING_FULL, game=LONGEST_GAME, match=limits.RECORDED_TURNS)
    return action


def with_waiting(table: Table, waiting: Moves) -> Table:
    """A finished game gives way to the next, unless some of its moves are left over."""
    recording = recording_of(table).with_waiting(waiting)
    if table.match.phase is not Phase.GAME_OVER or waiting:
        return replace(table, recording=recording)
    recording = replace(recording, earlier=(*recording.earlier, replace(table.transcript)))
    return replace(table.at_next_game(), recording=recording.with_ahead(*recording.ahead[1:]))


def _after_replacing(waiting: Moves, action: Action) -> Moves:
    """A cube action that had been left out replaces nothing."""
    if isinstance(action, Play | Arrange):
        return next((waiting[at + 1 :] for at, move in enumerate(waiting) if move.is_turn), ())
    return waiting[1:] if waiting and _kind(waiting[0].action) == _kind(action) else waiting


def _kind(action: Action | None) -> tuple[bool, bool, bool]:
    return action is Cube.DOUBLE, isinstance(action, Cube), isinstance(action, Resign | Forfeit)
