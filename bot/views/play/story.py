"""What has happened on a board since its viewer last decided, in words."""

from bot.domain.play.moves import is_decision
from bot.views.board import BoardView
from bot.views.names import roll_of
from bot.views.play.table import TableView
from engine.match.actions import Arrange, AutomaticPlay, Cube, Play, Roll
from engine.match.match import GameEvent, Match, Phase


def since_last_decision(match: Match, side: int) -> tuple[GameEvent, ...]:
    """That decision included."""
    latest = (index for index in reversed(range(len(match.events))) if is_decision(match.events[index], side))
    return match.events[next(latest, 0) :]


def told(event: GameEvent, board: BoardView, is_named: bool = True) -> str:
    words, view = board.words, board.viewpoint
    who = board.who(event.side) if is_named else view.disc(event.side)
    match event.action:
        case Roll((first, second)) if first == second:
            return words("told-tie", die=first)
        case Roll(dice):
            light, red = dice[view.light], dice[1 - view.light]
            return words("told-opening", light=light, red=red, name=board.names[event.side])
        case Play() if event.was_closed_out and isinstance(board, TableView) and board.takes_rolls:
            return words("told-closed-out", who=who)  # Its dice may never have been thrown.
        case Play(steps) if event.dice:
            roll, play = roll_of(event.dice), board.notation(event.side).play(event.side, steps, event.hits)
            if event.obstacle:
                return words("told-pass", who=who, dice=roll, rule=event.obstacle.name)
            if event.forced:
                rule = event.forced_by.name if event.forced_by else "none"
                return words("told-forced", who=who, dice=roll, play=play, rule=rule)
            if isinstance(event.action, AutomaticPlay):
                return words("told-automatic", who=who, dice=roll, play=play)
            return words("told-play", who=who, dice=roll, play=play)
        case Arrange() if event.dice:
            return words("told-illegal", who=who, dice=roll_of(event.dice))
        case Cube() as action:
            return words("told-cube", who=who, action=action, cube=event.cube)
    return ""


def awaited(board: BoardView) -> str:
    """For those who do not decide."""
    words, match, who = board.words, board.match, board.who(board.match.decider)
    if match.dice:
        return words("waiting-for-play", who=who, dice=roll_of(match.dice))
    return words("waiting-for-answer" if match.phase is Phase.ANSWER else "waiting-for-roll", who=who)


def crawford_note(board: BoardView) -> str:
    """Until the viewer has moved in that game, and again whenever its start is retold."""
    match = board.match
    is_new = not any(is_decision(event, board.side) for event in match.events[:-2])
    leader = board.names[int(match.score[1] > match.score[0])]
    return board.words("crawford-explained", name=leader) if match.crawford and is_new else ""


def forced_turn(board: BoardView) -> GameEvent | None:
    """The viewer's latest turn, if it left them no choice. They may not have seen it go by."""
    own = [event for event in news_for(board) if event.side == board.side and event.dice]
    return own[-1] if own and own[-1].forced else None


def news_for(board: BoardView) -> tuple[GameEvent, ...]:
    """One who is to decide again needs no telling of their own last decision."""
    events = since_last_decision(board.match, board.side)
    return events[1:] if board.is_deciding and events and is_decision(events[0], board.side) else events
