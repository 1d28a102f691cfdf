"""The keypad of a board that waits for somebody's move, at a table, in an exercise or in an analysis."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.actions import coach
from bot.actions.play.access import deciding_at
from bot.actions.play.clocks import spare_nudge
from bot.chat.kit import on
from bot.chat.kit.buttons import Control, Panel, ShowAnalysis, TapControl, TapPoint
from bot.chat.kit.draft import Draft
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request, Toast
from bot.chat.play.showing import analysis_destination, board_destination, redraw
from bot.dialogs.lessons import to_rule
from bot.dialogs.play.moves import AskHint, MakeMove
from bot.dialogs.record.correcting import Revise
from bot.domain.play.moves import Throw, check_phase
from bot.domain.play.table import Table
from bot.domain.record.revising import Revision
from bot.domain.refusals import Cause, Refusal
from bot.views.board import BoardView, ExerciseView, exercise_view
from bot.views.play.table import TableView
from bot.views.position import analysis_view
from bot.views.refusals import explain_at
from engine.match.actions import Cube
from engine.match.match import Phase
from engine.rules.turn import IllegalMove, Steps, Turn


@dataclass(frozen=True)
class Keypad:
    request: Request
    board: BoardView
    draft: Draft
    table: Table | None = None

    @cached_property
    def turn(self) -> Turn:
        """As it began."""
        check_phase(self.board.match, Phase.PLAY)
        return self.board.match.turn

    @property
    def is_played(self) -> bool:
        return not self.draft.on(self.turn).steps_left

    @property
    def can_take_back(self) -> bool:
        """What was entered before the play in the making."""
        return isinstance(self.board, TableView) and self.board.can_undo

    @property
    def label(self) -> str:
        """Says which of the person's boards this is."""
        if isinstance(self.board, TableView):
            return self.board.label
        is_exercise = isinstance(self.board, ExerciseView)
        return self.board.words("key-the-exercise" if is_exercise else "key-the-analysis")

    async def keep(self, draft: Draft) -> None:
        """Only the mover sees a play in the making."""
        tx, me, board = self.request.tx, self.request.id, self.board
        await tx.store.drafts.save(board.id, board.version, draft.write())
        if self.table:
            await spare_nudge(tx, self.table)
            await redraw(tx, self.table, me)
        elif isinstance(board, ExerciseView):
            await post(
                tx, board_destination(me, board.id, board.version), ExercisePage(board.id, board.version)
            )
        else:
            await post(tx, analysis_destination(me, board.id), ShowAnalysis(board.id, Panel.KEYPAD))

    async def submit(self, move: Throw | Cube | Steps) -> None:
        await MakeMove(self.board.id, self.board.version, move).run(self.request)

    def refusal(self, illegal: IllegalMove) -> Notice:
        board = self.board
        notice = Notice("refused", reason=explain_at(illegal, board.viewpoint, board.side, board.words))
        notice.link = to_rule(illegal.rule, board)
        return notice

    async def refuse_tap(self, illegal: IllegalMove) -> Toast:
        """A toast has no buttons, so a game's menu keeps the way to the rule's lesson."""
        toast = await self.request.refuse(notice := self.refusal(illegal))
        if not (notice.link and self.table):
            return toast
        board, draft = self.board, replace(self.draft, broken=illegal.rule)
        await self.request.tx.store.drafts.save(board.id, board.version, draft.write())
        return Toast(f"{toast.text} {board.words('lesson-in-menu')}")


async def keypad_of(request: Request, board_id: int, version: int | None = None) -> Keypad:
    """Of a board that is as the person saw it, or without a version as it is now."""
    tx, person = request.tx, request.person
    board: BoardView
    if table := await tx.store.tables.find(board_id):
        board = request.view(
            await deciding_at(tx, person.id, board_id, table.version if version is None else version)
        )
    elif (analysis := await tx.store.analyses.find(board_id)) and analysis.person == person.id:
        if version not in (None, analysis.version):
            raise Refusal(Cause.STALE)
        board = analysis_view(analysis, person)
    else:
        board = exercise_view(await coach.open_exercise(tx, person.id, board_id, version), person)
    return Keypad(request, board, Draft.read(await tx.store.drafts.find(board_id, board.version)), table)


@on.press
async def tap_point(request: Request, button: TapPoint) -> Toast | None:
    keypad = await keypad_of(request, button.table, button.version)
    shortcut, fills_in = request.person.settings.shortcut, keypad.board.fills_in
    try:
        await keypad.keep(keypad.draft.tapped(keypad.turn, button.point, shortcut, fills_in))
    except IllegalMove as illegal:
        if keypad.is_played:
            raise Notice("roll-is-played") from None
        return await keypad.refuse_tap(illegal)
    return None


@on.press
async def tap_control(request: Request, button: TapControl) -> None:
    await use_control(await keypad_of(request, button.table, button.version), button.control)


async def use_control(keypad: Keypad, control: Control) -> None:
    request, board = keypad.request, keypad.board
    match control:
        case Control.HINT:
            await AskHint(board.id, board.version).run(request)
            await request.tx.store.drafts.save(board.id, board.version, keypad.draft.cleared().write())
        case Control.ROLL:
            await keypad.submit(Throw.ROLL)
        case Control.DOUBLE | Control.TAKE | Control.DROP:
            await keypad.submit(Cube(control))
        case Control.UNDO:
            await _undo(keypad)
        case Control.DONE:
            await _done(keypad)
        case Control.BLANK:
            check_phase(board.match, Phase.PLAY)
            raise Refusal(Cause.GONE)


async def _undo(keypad: Keypad) -> None:
    if keypad.draft.taps or keypad.draft.chosen:
        await keypad.keep(keypad.draft.undone())
    elif keypad.can_take_back:
        await Revise(keypad.board.id, keypad.board.version, Revision.UNDO).run(keypad.request)
    else:
        check_phase(keypad.board.match, Phase.PLAY)
        raise Notice("nothing-to-undo")


async def _done(keypad: Keypad) -> None:
    turn = keypad.draft.on(keypad.turn)
    if turn.steps_left:
        left = sorted((step.die for step in turn.ending(0).steps[len(turn.steps) :]), reverse=True)
        raise Notice("still-to-play", dice=", ".join(map(str, left)))
    await keypad.submit(turn.steps)
