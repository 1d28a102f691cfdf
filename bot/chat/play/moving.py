"""Taps on a board's keyboard."""

from bot.actions.coach.exercises import open_exercise
from bot.actions.play import moving
from bot.actions.play.access import playing_at
from bot.chat.kit.boards import board_destination, redraw
from bot.chat.kit.buttons import Control, ShowMenu, TapControl, TapPoint
from bot.chat.kit.draft import NoCheckerChosen, WaysDiffer
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request
from bot.chat.play.keypad import Keypad, keypad_of
from bot.chat.position import analysing
from bot.chat.position.buttons import ShowAnalysis
from bot.domain.play.moves import Throw, check_phase
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Cube, Play
from engine.match.match import Phase
from engine.rules.turn import IllegalMove


async def tap_point(request: Request, button: TapPoint) -> None:
    keypad = await keypad_of(request, button.table, button.actions)
    try:
        await keypad.keep(keypad.draft.tapped(keypad.turn, button.point, request.person.settings.shortcut))
    except NoCheckerChosen:
        raise Notice("choose-checker-first") from None
    except WaysDiffer:
        raise Notice("ways-differ") from None
    except IllegalMove as illegal:
        is_played = not keypad.draft.on(keypad.turn).steps_left
        raise Notice("roll-is-played") if is_played else keypad.refusal(illegal) from None


async def tap_control(request: Request, button: TapControl) -> None:
    await use_control(await keypad_of(request, button.table, button.actions), button.control)


async def use_control(keypad: Keypad, control: Control) -> None:
    request, board = keypad.request, keypad.board
    match control:
        case Control.HINT:
            await moving.ask_for_hint(request.tx, request.person.id, board.id, board.version)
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


async def show_menu(request: Request, button: ShowMenu) -> None:
    tx, me = request.tx, request.person.id
    if await tx.store.analyses.find(button.table):
        return await analysing.show(request, ShowAnalysis(button.table))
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
    await keypad.submit(Play(turn.steps))
