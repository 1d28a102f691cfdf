"""What a board's keys, `/resign` and `/dice` do."""

from bot.actions.coach import open_exercise
from bot.actions.play import dice
from bot.actions.play.access import playing_at, seated_at
from bot.actions.position import own_analysis
from bot.chat.kit import on
from bot.chat.kit.buttons import (
    BringBoard,
    CheckRolls,
    Control,
    Reveal,
    ShowAnalysis,
    ShowMenu,
    TapControl,
    TapPoint,
)
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request
from bot.chat.play.keypad import Keypad, keypad_of
from bot.chat.play.showing import analysis_destination, board_destination, bring_to_bottom, redraw
from bot.dialogs.command import Command, Reply
from bot.dialogs.online import Avoid, Say
from bot.dialogs.play.endings import AskResign
from bot.dialogs.play.moves import AskHint
from bot.domain.play.moves import Throw, check_phase
from bot.domain.refusals import Cause, Refusal
from bot.views.play.dice import first_roll_of_last_secret, is_revealed
from engine.match.actions import Cube
from engine.match.match import Phase
from engine.rules.turn import IllegalMove


@on.press
async def tap_point(request: Request, button: TapPoint) -> None:
    keypad = await keypad_of(request, button.table, button.version)
    try:
        await keypad.keep(keypad.draft.tapped(keypad.turn, button.point, request.person.settings.shortcut))
    except IllegalMove as illegal:
        is_played = not keypad.draft.on(keypad.turn).steps_left
        raise Notice("roll-is-played") if is_played else keypad.refusal(illegal) from None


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


async def _undo(keypad: Keypad) -> None:
    check_phase(keypad.board.match, Phase.PLAY)
    if not keypad.draft.taps and not keypad.draft.chosen:
        raise Notice("nothing-to-undo")
    await keypad.keep(keypad.draft.undone())


async def _done(keypad: Keypad) -> None:
    turn = keypad.draft.on(keypad.turn)
    if turn.steps_left:
        left = sorted((step.die for step in turn.ending(0).steps[len(turn.steps) :]), reverse=True)
        raise Notice("still-to-play", dice=", ".join(map(str, left)))
    await keypad.submit(turn.steps)


@on.command("dice")
async def dice_command(request: Request, number: str) -> None:
    table = await request.table_meant()
    if number and not (table and table.is_running):
        raise await request.no_game_here(is_over=table is not None)
    if table is None:
        raise Notice(
            "which-game" if await request.tx.store.tables.count_running(request.id) else "no-dice-yet"
        )
    if number:
        await dice.choose_number(request.tx, request.id, table.id, number)
    else:
        await reveal(request, Reveal(table.id))


@on.press
async def reveal(request: Request, button: Reveal) -> None:
    table = await dice.reveal_secret(request.tx, request.id, button.table)
    await request.send(CheckRolls(table.id, first_roll_of_last_secret(table.cup)))


@on.press
async def check_rolls(request: Request, button: CheckRolls) -> None:
    table = await seated_at(request.tx, request.id, button.table)
    if not is_revealed(table.cup, button.first_roll):
        raise Refusal(Cause.GONE)
    await (request.show(button) if button.in_place else request.send(button))


@on.command("resign")
async def resign(request: Request, _: str) -> Command:
    table = await request.table_meant()
    if table is None or not table.is_running:
        raise await request.no_game_here(is_over=table is not None)
    return AskResign(table.id)


@on.press
async def bring_board(request: Request, button: BringBoard) -> None:
    await bring_to_bottom(request.tx, await playing_at(request.tx, request.id, button.table), request.id)


@on.press
async def talk_from_menu(request: Request, command: Say | Avoid) -> Reply:
    """The board's menu then gives way to the keypad."""
    reply, pressed = await command.run(request), request.arrival.pressed
    table = await seated_at(request.tx, request.id, command.table)
    if pressed and pressed.has_picture and table.is_in_game:
        await redraw(request.tx, table, request.id)
    return reply
