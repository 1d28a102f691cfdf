"""The keypad of a board that waits for somebody's move, at a table, in an exercise or in an analysis."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from bot.actions.coach import exercises
from bot.actions.play import moving
from bot.actions.play.access import deciding_at
from bot.actions.play.clocks import spare_nudge
from bot.actions.position.asking import ask_about_play
from bot.chat.kit.boards import analysis_destination, bring_to_bottom, redraw, redraw_exercise
from bot.chat.kit.draft import Draft
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.request import Notice, Request
from bot.chat.position.buttons import Panel, ShowAnalysis
from bot.domain.play.moves import Move, check_phase
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView, exercise_view
from bot.views.play.table import TableView, table_view
from bot.views.position import analysis_view
from bot.views.refusals import explain_at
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

    @property
    @abstractmethod
    def label(self) -> str:
        """Says which of the person's boards this is."""

    @abstractmethod
    async def bring_down(self) -> None: ...

    @abstractmethod
    async def redraw(self) -> None: ...

    @abstractmethod
    async def submit(self, move: Move) -> None: ...


@dataclass(frozen=True)
class _TableKeypad(Keypad):
    board: TableView
    table: Table

    @property
    def label(self) -> str:
        return self.board.label

    async def bring_down(self) -> None:
        await bring_to_bottom(self.request.tx, self.table, self.request.person.id)

    async def redraw(self) -> None:
        await spare_nudge(self.request.tx, self.table)
        await redraw(self.request.tx, self.table, self.request.person.id)

    async def submit(self, move: Move) -> None:
        await moving.make_move(
            self.request.tx, self.request.person.id, self.board.id, self.board.version, move
        )


class _ExerciseKeypad(Keypad):
    @property
    def label(self) -> str:
        return self.request.words("key-the-exercise")

    async def bring_down(self) -> None:
        tx, me = self.request.tx, self.request.person.id
        await redraw_exercise(tx, me, self.board.id, self.board.version, anew=True)

    async def redraw(self) -> None:
        await redraw_exercise(self.request.tx, self.request.person.id, self.board.id, self.board.version)

    async def submit(self, move: Move) -> None:
        await exercises.answer(
            self.request.tx, self.request.person.id, self.board.id, self.board.version, move
        )


class _AnalysisKeypad(Keypad):
    @property
    def label(self) -> str:
        return self.request.words("key-the-analysis")

    async def bring_down(self) -> None:
        to = analysis_destination(self.request.person.id, self.board.id)
        await post_anew(self.request.tx, to, ShowAnalysis(self.board.id))

    async def redraw(self) -> None:
        to = analysis_destination(self.request.person.id, self.board.id)
        await post(self.request.tx, to, ShowAnalysis(self.board.id, Panel.KEYPAD))

    async def submit(self, move: Move) -> None:
        if not isinstance(move, Play):
            raise Refusal(Cause.GONE)
        legs = [(step.start, step.end) for step in move.steps]
        await ask_about_play(self.request.tx, self.request.person.id, self.board.id, legs)


async def keypad_of(request: Request, board_id: int, version: int | None = None) -> Keypad:
    """Of a board that is as the person saw it, or without a version as it is now."""
    tx, person = request.tx, request.person

    async def draft_at(version: int) -> Draft:
        return Draft.read(await tx.store.drafts.find(board_id, version))

    if table := await tx.store.tables.find(board_id):
        table = await deciding_at(tx, person.id, board_id, table.version if version is None else version)
        shown = table_view(table, person, tx.running_time)
        return _TableKeypad(request, shown, await draft_at(table.version), table)
    if (analysis := await tx.store.analyses.find(board_id)) and analysis.person == person.id:
        if version not in (None, analysis.version):
            raise Refusal(Cause.STALE)
        return _AnalysisKeypad(request, analysis_view(analysis, person), await draft_at(analysis.version))
    exercise = await exercises.open_exercise(tx, person.id, board_id, version)
    return _ExerciseKeypad(request, exercise_view(exercise, person), await draft_at(exercise.version))
