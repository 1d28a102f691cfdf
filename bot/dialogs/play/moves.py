"""Deciding on a board, and what is said while one does."""

from typing import Annotated

from pydantic import Field

from bot.actions import coach
from bot.actions.play import moving
from bot.actions.position import ask_about_play
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command
from bot.dialogs.dialog import Dialog
from bot.dialogs.why import ShowRolls, further
from bot.domain.play.moves import Move, Throw, choice_of
from bot.domain.play.table import Seating
from bot.domain.record.entering import can_double
from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView
from bot.views.play.story import awaited
from bot.views.play.table import TableView
from engine.match.actions import Cube, Play
from engine.match.match import Phase
from engine.rules.turn import Steps


class MakeMove(Command, code="make"):
    """At a table, in an exercise or in an analysis, as it was at `version`."""

    board: Count
    version: Count
    move: Throw | Cube | Annotated[Steps, Field(max_length=4)] = Throw.ROLL

    async def run(self, me: Actor) -> None:
        move = Play(self.move) if isinstance(self.move, tuple) else self.move
        if await me.tx.store.tables.find(self.board):
            await moving.make_move(me.tx, me.id, self.board, self.version, move)
        elif not await me.tx.store.analyses.find(self.board):
            await coach.answer(me.tx, me.id, self.board, self.version, move)
        elif isinstance(move, Play):
            await ask_about_play(me.tx, me.id, self.board, [(step.start, step.end) for step in move.steps])
        else:
            raise Refusal(Cause.GONE)


class AskHint(Command, code="hint"):
    table: Count
    version: Count

    async def run(self, me: Actor) -> None:
        await moving.ask_for_hint(me.tx, me.id, self.table, self.version)


class AnswerTutor(Command, code="tutor"):
    table: Count
    version: Count
    insists: bool

    async def run(self, me: Actor) -> None:
        answer = moving.play_anyway if self.insists else moving.think_again
        await answer(me.tx, me.id, self.table, self.version)


def controls(board: BoardView) -> list[Throw | Cube]:
    """What the viewer may do other than play."""
    match = board.match
    if not board.is_deciding or match.phase is Phase.PLAY:
        return []
    if match.phase is Phase.ANSWER:
        return [Cube.DROP, Cube.TAKE]
    if isinstance(board, TableView) and board.awaits_roll:
        may_double = can_double(match) if board.recording else match.offers_cube and match.mover == board.side
        return [Cube.DOUBLE] if may_double else []
    return [Cube.DOUBLE, Throw.ROLL] if match.offers_cube else [Throw.ROLL]


def whose_turn(board: BoardView) -> str:
    """By name, where the viewer moves for somebody else."""
    is_shared = isinstance(board, TableView) and board.seating is Seating.SCREEN
    if is_shared or board.side != board.viewpoint.light:
        return board.words("their-turn", who=board.who(board.match.decider))
    return board.words("your-turn")


def prompt(board: BoardView) -> str:
    """While a play is made, each front end adds how far it has got."""
    words, match, who = board.words, board.match, whose_turn(board)
    if not board.is_deciding:
        return awaited(board)
    if isinstance(board, TableView) and board.awaits_roll:
        if match.phase is Phase.OPENING:
            return words("enter-opening", first=board.who(0), second=board.who(1))
        return words("enter-roll", who=board.who(match.mover))
    if isinstance(board, TableView) and board.recording and match.phase is Phase.ANSWER:
        return words("enter-answer", who=board.who(match.decider), cube=2 * match.cube)
    if match.phase is Phase.OPENING:
        return words("prompt-opening")
    if match.phase is Phase.ANSWER:
        return words("prompt-answer", who=who, cube=2 * match.cube, points=match.cube)
    if match.phase is Phase.ROLL:
        return words("prompt-cube" if match.offers_cube else "prompt-roll", who=who)
    return who


def advice(table: TableView) -> Dialog | None:
    """While the player moves: a hint, or what the tutor gave them to think about."""
    words, why = table.words, table.why
    told, choices = why.told() if why else [], further(why, ShowRolls("table", table.id, table.version))
    if table.hint is not None:
        hint = words("hint", choice=table.viewpoint.choice(table.match, choice_of(table.hint)))
        return Dialog([hint, *told, None if table.was_stopped else words("hint-counts-not")], choices)
    answer = AskHint(table.id, table.version).choice(words("key-show-answer"))
    return Dialog(told, [[answer], *choices], words("tutor-title")) if why else None


def tutor_warning(table: TableView, move: Move) -> Dialog:
    words = table.words
    answers = [
        AnswerTutor(table.id, table.version, False).choice(words("key-think-again"), "primary"),
        AnswerTutor(table.id, table.version, True).choice(words("key-play-anyway")),
    ]
    warning = words("tutor-warning", move=table.viewpoint.choice(table.match, choice_of(move)))
    told, rolls = table.why.told() if table.why else [], ShowRolls("table", table.id, table.version)
    lines = [warning, *told, words("tutor-asks")]
    return Dialog(lines, [answers, *further(table.why, rolls)], words("tutor-title"))
