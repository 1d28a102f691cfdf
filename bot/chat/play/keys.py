"""The keyboard under a board: a fixed grid of the points, and one row of controls."""

from functools import partial

from bot.chat.kit.buttons import Control, Reveal, ShowMenu, TapControl, TapPoint
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Key, Keyboard, keyboard
from bot.dialogs.dialog import Tone, in_rows
from bot.dialogs.lessons import to_rule
from bot.dialogs.online import to_avoid, to_say
from bot.dialogs.play import moves
from bot.dialogs.play.endings import ways_out
from bot.dialogs.play.history import to_history
from bot.dialogs.play.race import to_finish_by_hand, to_finish_race
from bot.dialogs.record.closing import recording_menu
from bot.dialogs.record.correcting import to_undo, ways_out_of_correction
from bot.dialogs.record.entering import likely_plays, naming, roll_keys, to_pass
from bot.dialogs.rules import to_rules
from bot.dialogs.settings import to_settings
from bot.domain.online import Phrase
from bot.views.board import BoardView
from bot.views.play.table import TableView
from engine.match.actions import Cube
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Turn
from render.scene import Scene

MOVABLE, CHOSEN, TARGET = "●{}", "[{}]", "▸{}"
HALF_A_ROW = 18
"""Characters."""


def keypad(board: BoardView, draft: Draft, scene: Scene, turn: Turn | None) -> Keyboard:
    """The marks are those of the picture. `turn` is the viewer's, if they are moving."""
    words, match, view, side = board.words, board.match, board.viewpoint, board.side

    def point(point: int, label: str) -> Key:
        button = TapPoint(board.id, board.version, point, draft.drawing if turn else 0)
        if point == scene.chosen:
            return button.key(CHOSEN.format(label), "primary")
        if point in scene.targets:
            return button.key(TARGET.format(label), "success")
        return button.key(MOVABLE.format(label), "primary") if point in scene.movable else button.key(label)

    control = partial(_control, board)
    menu, blank = ShowMenu(board.id, True).key(words("key-menu")), control(Control.BLANK)
    if Cube.TAKE in (offered := moves.controls(board)):
        # Neither answer sits where Roll or Done just was.
        controls = [control(Control.TAKE, "success"), control(Control.DROP, "danger"), menu, blank]
    elif offered:
        double = control(Control.DOUBLE) if Cube.DOUBLE in offered else blank
        controls = [double, blank, menu, control(Control.ROLL, "primary")]
    else:
        position = turn.position if turn else match.seen_by(side)
        edge = point(BAR, words("key-bar")) if position.mine[BAR] else point(OFF, words("key-off"))
        done = control(Control.DONE, "success" if turn and not turn.steps_left else None)
        controls = [control(Control.UNDO), edge, menu, done]
    grid = ([point(p, str(view.number(side, p))) for p in quarter] for quarter in view.quarters(side))
    return keyboard(*grid, controls)


def table_keys(table: TableView, draft: Draft, scene: Scene, turn: Turn | None) -> Keyboard:
    """With real dice, the rolls take the points' place, and the likeliest plays stand above them."""
    if asked := naming(table):
        return keyboard(*asked.rows)
    menu, correction = ShowMenu(table.id, True).key(table.words("key-menu")), ways_out_of_correction(table)
    if table.awaits_roll:
        *rolls, lowest = roll_keys(table)
        double = _control(table, Control.DOUBLE) if moves.controls(table) else None
        return keyboard(*rolls, [*lowest, to_pass(table)], [to_undo(table), double, menu], correction)
    if table.recording and not turn:
        answers = [_control(table, Control.TAKE, "success"), _control(table, Control.DROP, "danger")]
        return keyboard(answers, [to_undo(table), menu], correction)
    plays = likely_plays(table)
    width = 1 if any(len(play.label) > HALF_A_ROW for play in plays) else 2
    return keyboard(*in_rows(plays, width), *keypad(table, draft, scene, turn), correction)


def menu_keys(table: TableView, draft: Draft) -> Keyboard:
    words = table.words
    if table.recording:
        return keyboard(*recording_menu(table), [close_menu(table)])
    return keyboard(
        [to_rule(draft.broken, table)],
        to_say(table, Phrase.GOOD_LUCK, Phrase.NICE_ROLL, Phrase.THANKS),
        [to_finish_race(table), to_finish_by_hand(table)],
        [*ways_out(table), _control(table, Control.HINT) if table.can_ask_hint else None],
        [None if table.takes_rolls else Reveal(table.id).key(words("key-check-rolls")), to_avoid(table)],
        [to_history(table), to_rules(words), to_settings(words)],
        [close_menu(table)],
    )


def close_menu(board: BoardView) -> Key:
    return ShowMenu(board.id, False).key(board.words("key-back-to-game"), "primary")


def _control(board: BoardView, control: Control, style: Tone | None = None) -> Key:
    return TapControl(board.id, board.version, control).key(
        board.words("key-control", control=control), style
    )
