"""The keypad of a board that waits for somebody's move, at a table, in an exercise or in an analysis."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from bot.actions.play import moving
from bot.actions.play.access import deciding_at
from bot.actions.play.clocks import spare_nudge
from bot.actions.position.asking import ask_about_play
from bot.actions.study import exercises
from bot.chat.boards import analysis_envelope, redraw, redraw_exercise
from bot.chat.draft import Draft
from bot.chat.handlers.request import Notice, Request
from bot.chat.letters import post
from bot.chat.screens.position.buttons import Panel, ShowAnalysis
from bot.domain.play.moves import Move, check_phase
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from bot.views.analysis import analysis_view
from bot.views.board import BoardView, exercise_view
from bot.views.refusals import explain_at
from bot.views.table import table_view
from engine.match.actions import Play
from engine.match.match import Phase
from engine.rules.turn import IllegalMove, Turn


@dataclass(frozen=True)
class Keypad(ABC):
    request: Request
    board: BoardView
    draft: Draft

    @cached_property
    def turn(self) -> Turn:
        """As it began."""
        check_phase(self.board.match, Phase.PLAY)
        return self.board.match.turn

    async def keep(self, draft: Draft) -> None:
        """Only the mover sees a play in the making."""
        await self.request.tx.store.drafts.save(self.board.id, self.board.version, draft.write())
        if draft.drawing != self.draft.drawing:
            await self.redraw()

    def explain(self, illegal: IllegalMove) -> str:
        return explain_at(illegal, self.board.viewpoint, self.board.side, self.request.words)

    def refusal(self, illegal: IllegalMove) -> Notice:
        return Notice("refused", reason=self.explain(illegal))

    @abstractmethod
    async def redraw(self) -> None: ...

    @abstractmethod
    async def submit(self, move: Move) -> None: ...


@dataclass(frozen=True)
class _TableKeypad(Keypad):
    table: Table

    async def redraw(self) -> None:
        await spare_nudge(self.request.tx, self.table)
        await redraw(self.request.tx, self.table, self.request.person.id)

    async def submit(self, move: Move) -> None:
        await moving.make_move(
            self.request.tx, self.request.person.id, self.board.id, self.board.version, move
        )


class _ExerciseKeypad(Keypad):
    async def redraw(self) -> None:
        await redraw_exercise(self.request.tx, self.request.person.id, self.board.id, self.board.version)

    async def submit(self, move: Move) -> None:
        await exercises.answer(
            self.request.tx, self.request.person.id, self.board.id, self.board.version, move
        )


class _AnalysisKeypad(Keypad):
    async def redraw(self) -> None:
        to = analysis_envelope(self.request.person.id, self.board.id)
        await post(self.request.tx, to, ShowAnalysis(self.board.id, Panel.KEYPAD))

    async def submit(self, move: Move) -> None:
        if not isinstance(move, Play):
            raise Refusal(Cause.GONE)
        legs = [(step.start, step.end) for step in move.steps]
        await ask_about_play(self.request.tx, self.request.person.id, self.board.id, legs)


async def keypad_of(request: Request, board_id: int, version: int) -> Keypad:
    tx, person = request.tx, request.person
    if await tx.store.tables.find(board_id):
        table = await deciding_at(tx, person.id, board_id, version)
        draft = Draft.read(await tx.store.drafts.find(board_id, version))
        return _TableKeypad(request, table_view(table, person, tx.running_time), draft, table)
    if (analysis := await tx.store.analyses.find(board_id)) and analysis.person == person.id:
        if version != analysis.version:
            raise Refusal(Cause.STALE)
        draft = Draft.read(await tx.store.drafts.find(board_id, version))
        return _AnalysisKeypad(request, analysis_view(analysis, person), draft)
    exercise = await exercises.open_exercise(tx, person.id, board_id, version)
    draft = Draft.read(await tx.store.drafts.find(board_id, version))
    return _ExerciseKeypad(request, exercise_view(exercise, person), draft)
