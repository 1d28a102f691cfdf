"""Typed moves: a play, or the word for one of the keypad's controls."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.chat.kit import on
from bot.chat.kit.buttons import Button, Control
from bot.chat.kit.request import Handled, Notice, Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.play.keypad import Keypad, keypad_of, use_control
from bot.chat.play.showing import bring_down
from bot.dialogs.codes import Count
from bot.dialogs.dialog import in_rows
from bot.domain.clock import MINUTE
from bot.domain.play.moves import Throw, check_move
from bot.domain.play.table import Seating
from bot.domain.refusals import Cause, Refusal
from bot.views.names import roll_of
from bot.words.typed import CONTROL_WORDS, PLAY_WORDS
from engine.match.actions import Cube
from engine.notation.plays import Leg, OtherRoll, UnreadablePlay, read_legs
from engine.notation.spelling import plain
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove

Typed = Control | Sequence[Leg]

STILL_STUDIED = 10 * MINUTE
"""For so long an exercise or an analysis may be meant, although a friend's board has come below it."""


class TypedMove(Button, code="typed"):
    table: Count
    version: Count
    move: str
    """A control's name, or a play in the engine's numbering."""


def is_move(text: str) -> bool:
    try:
        return bool(_control_named(text) or read_legs(text, words=PLAY_WORDS))
    except UnreadablePlay:
        return False


async def type_move(request: Request, text: str) -> Handled:
    """The bot's own messages can change what stands lowest, so a move that fits several boards asks which."""
    if len(keys := await boards_fitting(request, text)) > 1:
        return Screen(request.words("which-board"), keyboard(*in_rows(keys, 1)))
    board = await request.board_meant() or 0
    table = await request.tx.store.tables.find(board)
    if not board or (table and not table.is_in_game):
        raise await request.no_game_here(is_over=bool(board))
    await bring_down(request.tx, request.id, board)  # It stays there, even if the move is refused.
    return await request.attempt(read_and_make(request, board, text))


@on.press
async def make_move(request: Request, button: TypedMove) -> None:
    """The answer to which board was meant."""
    keypad = await keypad_of(request, button.table, button.version)
    if not is_move(button.move):
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    await bring_down(request.tx, request.id, button.table)
    await _make(keypad, _control_named(button.move) or read_legs(button.move, words=PLAY_WORDS))


async def boards_fitting(request: Request, text: str) -> list[Key]:
    """A key for each waiting board on which the move can be made. A reply names its board, and needs none."""
    keys = []
    for board in [] if await request.board_replied_to() else await _waiting_boards(request):
        with suppress(Refusal, IllegalMove, OtherRoll):
            keypad = await keypad_of(request, board)
            if _fits(keypad, typed := _read(keypad, text)):
                move = typed if isinstance(typed, Control) else " ".join(f"{a}/{b}" for a, b in typed)
                keys.append(TypedMove(board, keypad.board.version, move).key(keypad.label))
    return keys


async def fits(request: Request, board: int, text: str) -> bool:
    with suppress(Refusal, IllegalMove, OtherRoll):
        keypad = await keypad_of(request, board)
        return _fits(keypad, _read(keypad, text))
    return False


async def no_move(request: Request, text: str) -> Notice:
    """For text that means nothing. On the player's turn it shows how one of their plays is typed."""
    with suppress(Notice, Refusal, IllegalMove):
        board = await request.board_meant() or 0
        table = await request.tx.store.tables.find(board)
        if table and table.is_running and table.seating is Seating.FRIEND and not re.search(r"\d", text):
            return Notice("no-chat")
        if table and table.recording and table.awaits_roll:
            return Notice("unreadable-line")
        keypad = await keypad_of(request, board)
        shown, turn = keypad.board, keypad.turn.ending(0)
        return Notice("not-a-move", example=shown.viewpoint.play(shown.side, turn.steps, turn.hits))
    return Notice("not-understood")


def _control_named(text: str) -> Control | None:
    name = CONTROL_WORDS.meaning_of(plain(text).strip("«»\"'.!?🎲💡 "))
    return Control(name) if name else None


def _read(keypad: Keypad, text: str) -> Typed:
    return _control_named(text) or keypad.board.viewpoint.read(keypad.board.side, text, keypad.turn.dice)


def _fits(keypad: Keypad, typed: Typed) -> bool:
    """False, or a refusal, if it would be refused."""
    draft, match = keypad.draft, keypad.board.match
    match typed:
        case Control.UNDO:
            return bool(draft.taps or draft.chosen) or keypad.can_take_back
        case Control.DONE:
            return keypad.is_played
        case Control.HINT:
            return False  # It changes no game.
        case Control():
            check_move(match, Throw.ROLL if typed is Control.ROLL else Cube(typed))
            return True
    return bool(draft.typed(keypad.turn, typed))


async def read_and_make(request: Request, board: int, text: str) -> None:
    keypad = await keypad_of(request, board)
    try:
        await _make(keypad, _read(keypad, text))
    except OtherRoll as other:
        raise Notice("other-roll", roll=roll_of(keypad.turn.dice), written=roll_of(other.written)) from None


async def _make(keypad: Keypad, typed: Typed) -> None:
    """A whole play that can be read in one way only needs no Done."""
    if isinstance(typed, Control):
        return await use_control(keypad, typed)
    try:
        draft, found = keypad.draft.typed(keypad.turn, typed)
    except IllegalMove as illegal:
        is_played = illegal.rule is Rule.NO_SUCH_DIE and keypad.is_played
        raise Notice("roll-is-played") if is_played else keypad.refusal(illegal) from None
    whole = [turn for turn in found if not turn.steps_left]
    turn, *others = whole or [turn for turn in found if turn.steps_left == found[0].steps_left]
    if others and sum(others[0].hits) == sum(turn.hits) and others[0].position != turn.position:
        raise Refusal(Cause.WAYS_DIFFER)
    if not turn.steps_left and turn is found[0] and all(other.position == turn.position for other in others):
        return await keypad.submit(turn.steps)
    if len(found) > 1:
        await keypad.request.send(Screen(keypad.request.chat_words("typed-two-ways")))
    return await keypad.keep(draft.moved(draft.on(keypad.turn), turn, keypad.board.fills_in))


async def _waiting_boards(request: Request) -> list[int]:
    """The games that wait for the person, and what they were studying when they began to type."""
    store, me = request.tx.store, request.id
    boards = [table.id for table in await store.tables.running(me) if table.decider == me]
    lowest = await store.messages.board_above(me, request.typed_at, tables_only=False)
    if table := await store.tables.find(lowest or 0):
        since = request.tx.now - STILL_STUDIED
        studied = await store.messages.studied_since(me, since) if table.seating is Seating.FRIEND else None
    else:
        studied = lowest
    return [*boards, studied] if studied else boards
