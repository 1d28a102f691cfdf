"""Typed moves."""

from contextlib import suppress

from bot.actions.play.access import seated_at
from bot.actions.study.exercises import open_exercise
from bot.chat.boards import bring_to_bottom, redraw_exercise, view_for
from bot.chat.draft import Draft
from bot.chat.handlers.play.keypad import Keypad, keypad_of
from bot.chat.handlers.request import Notice, Request
from bot.chat.screens.screen import Screen
from bot.domain.play.seat import Seating
from engine.match.actions import Play
from engine.notation.plays import Leg, UnreadablePlay, read_legs, readings
from engine.rules.turn import IllegalMove, Turn


def is_move(text: str) -> bool:
    try:
        return bool(read_legs(text))
    except UnreadablePlay:
        return False


async def type_move(request: Request, text: str) -> None:
    """A whole play that can be read in one way only needs no Done."""
    keypad = await _brought_down(request)
    try:
        draft, found = _read(keypad.draft, keypad.turn, keypad.board.viewpoint.read(keypad.board.side, text))
    except IllegalMove as illegal:
        raise keypad.refusal(illegal) from None
    whole = [turn for turn in found if not turn.steps_left]
    turn, *others = whole or [turn for turn in found if turn.steps_left == found[0].steps_left]
    if others and sum(others[0].hits) == sum(turn.hits) and others[0].position != turn.position:
        raise Notice("ways-differ")
    if not turn.steps_left and turn is found[0] and all(other.position == turn.position for other in others):
        return await keypad.submit(Play(turn.steps))
    if len(found) > 1:
        await request.send(Screen(request.html("typed-two-ways")))
    return await keypad.keep(draft.moved(draft.on(keypad.turn), turn))


async def no_move(request: Request, text: str) -> Notice:
    """For text that means nothing. On the player's turn it shows how one of their plays is typed."""
    table_id = await request.table_in_view()
    if table_id is None:
        return Notice("not-understood")
    table = await view_for(
        request.tx, await seated_at(request.tx, request.person.id, table_id), request.person.id
    )
    if table.seating is Seating.FRIEND and not any(map(str.isdigit, text)):
        return Notice("no-chat")
    if (begun := table.turn) is None:
        return Notice("not-understood")
    turn = begun.ending(0)
    return Notice("not-a-move", example=table.viewpoint.play(table.side, turn.steps, turn.hits))


async def _brought_down(request: Request) -> Keypad:
    """The board that is meant comes to the bottom, even if the move is then refused."""
    tx, me = request.tx, request.person.id
    if (board := await request.board_meant()) is None:
        raise await request.no_game_here(is_over=False)
    if await tx.store.exercises.find(board):
        exercise = await open_exercise(tx, me, board)
        await redraw_exercise(tx, me, board, exercise.version, anew=True)
        return await keypad_of(request, board, exercise.version)
    table = await tx.store.tables.find(board)
    if not table or me not in table.people or not table.is_in_game:
        raise await request.no_game_here(is_over=True)
    await bring_to_bottom(tx, table, me)
    return await keypad_of(request, board, table.version)


def _read(draft: Draft, begun: Turn, legs: list[Leg]) -> tuple[Draft, list[Turn]]:
    """A whole play replaces the steps made so far; anything less goes on from them."""
    with suppress(IllegalMove):
        if not (found := readings(begun, legs))[-1].steps_left:
            return draft.cleared(), found
    return draft, readings(draft.on(begun), legs)
