"""The keyboard under a board: a fixed grid of the points, and one row of controls."""

from functools import partial

from bot.chat.kit.buttons import Control, Reveal, ShowMenu, TapControl, TapPoint
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Key, Keyboard, keyboard
from bot.dialogs.dialog import Tone
from bot.dialogs.lessons import to_rule
from bot.dialogs.online import to_avoid, to_say
from bot.dialogs.play import moves
from bot.dialogs.play.endings import ways_out
from bot.dialogs.play.history import to_history
from bot.dialogs.play.race import to_finish_race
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


def menu_keys(table: TableView, draft: Draft) -> Keyboard:
    words = table.words
    return keyboard(
        [to_rule(draft.broken, table)],
        to_say(table, Phrase.GOOD_LUCK, Phrase.NICE_ROLL, Phrase.THANKS),
        [to_finish_race(table)],
        [*ways_out(table), _control(table, Control.HINT) if table.can_ask_hint else None],
        [Reveal(table.id).key(words("key-check-rolls")), to_avoid(table)],
        [to_history(table), to_rules(words), to_settings(words)],
        [close_menu(table)],
    )


def close_menu(board: BoardView) -> Key:
    return ShowMenu(board.id, False).key(board.words("key-back-to-game"), "primary")


def _control(board: BoardView, control: Control, style: Tone | None = None) -> Key:
    return TapControl(board.id, board.version, control).key(
        board.words("key-control", control=control), style
    )
