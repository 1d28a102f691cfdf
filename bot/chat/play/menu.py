"""A board's menu, and the other ways to a table: `/resign`, and a key that brings its board down."""

from bot.actions.coach import open_exercise
from bot.actions.play.access import playing_at, seated_at
from bot.actions.position import own_analysis
from bot.chat.kit import on
from bot.chat.kit.buttons import BringBoard, ShowAnalysis, ShowMenu
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Request
from bot.chat.play.showing import analysis_destination, board_destination, bring_to_bottom, redraw
from bot.dialogs.command import Command, Reply
from bot.dialogs.online import Avoid, Say
from bot.dialogs.play.endings import AskResign
from bot.dialogs.play.race import FinishByHand
from bot.dialogs.record.entering import AskEnding
from bot.domain.refusals import Cause, Refusal


@on.press
async def show_menu(request: Request, button: ShowMenu) -> None:
    tx, me = request.tx, request.id
    if await tx.store.analyses.find(button.table):
        await own_analysis(tx, me, button.table)
        return await post(tx, analysis_destination(me, button.table), ShowAnalysis(button.table))
    if not await tx.store.tables.find(button.table):
        exercise = await open_exercise(tx, me, button.table)
        page = ExercisePage(exercise.id, exercise.version, button.opened)
        return await post(tx, board_destination(me, exercise.id, exercise.version), page)
    if not (table := await playing_at(tx, me, button.table)).is_in_game:
        raise Refusal(Cause.GAME_OVER)
    return await redraw(tx, table, me, menu=button.opened)


@on.command("resign")
async def resign(request: Request, _: str) -> Command:
    table = await request.table_meant()
    if table is None or not table.is_running:
        raise await request.no_game_here(is_over=table is not None)
    return AskEnding(table.id) if table.recording else AskResign(table.id)


@on.press
async def bring_board(request: Request, button: BringBoard) -> None:
    await bring_to_bottom(request.tx, await playing_at(request.tx, request.id, button.table), request.id)


@on.press
async def run_from_menu(request: Request, command: Say | Avoid | FinishByHand) -> Reply:
    """The board's menu then gives way to the keypad."""
    reply, pressed = await command.run(request), request.arrival.pressed
    table = await seated_at(request.tx, request.id, command.table)
    if pressed and pressed.has_picture and table.is_in_game:
        await redraw(request.tx, table, request.id)
    return reply
