"""A move is the answer to a decision: a play, a cube action, or to roll."""

from enum import StrEnum

from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Action, AutomaticPlay, Cube, Play, read_action, write_action
from engine.match.match import GameEvent, Match, Phase


class Throw(StrEnum):
    ROLL = "roll"


Move = Play | Cube | Throw


def move_of(choice: Action | None) -> Move:
    """The engine's choices have no action for rolling."""
    return choice if isinstance(choice, Play | Cube) else Throw.ROLL


def choice_of(move: Move) -> Play | Cube | None:
    return None if isinstance(move, Throw) else move


def write_move(move: Move) -> str:
    return move.value if isinstance(move, Throw) else write_action(move)


def read_move(line: str) -> Move:
    return Throw.ROLL if line == Throw.ROLL else move_of(read_action(line))


def check_phase(match: Match, phase: Phase) -> None:
    if match.phase is not phase:
        due = {
            Phase.OPENING: Cause.ROLL_FIRST,
            Phase.ROLL: Cause.ROLL_FIRST,
            Phase.ANSWER: Cause.ANSWER_FIRST,
            Phase.PLAY: Cause.ALREADY_ROLLED,
        }
        raise Refusal(Cause.NOBODY_HAS_DOUBLED if phase is Phase.ANSWER else due.get(match.phase, Cause.GONE))


def check_move(match: Match, move: Move) -> None:
    """That it is of the kind which is due. A play's steps are for the engine to check."""
    if isinstance(move, Play):
        check_phase(match, Phase.PLAY)
    elif move is not Throw.ROLL or match.phase is not Phase.OPENING:
        check_phase(match, Phase.ANSWER if move in (Cube.TAKE, Cube.DROP) else Phase.ROLL)
    if move is Cube.DOUBLE and not match.stakes.may_double:
        raise Refusal(Cause.ROLL_FIRST)


def is_decision(event: GameEvent, side: int) -> bool:
    is_chosen = not (event.forced or isinstance(event.action, AutomaticPlay))
    return event.side == side and is_chosen and isinstance(event.action, Play | Cube)
