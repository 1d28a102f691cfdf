"""The keyboard under a board: a fixed grid of the points, and one row of controls."""

from bot.screens import buttons
from bot.screens.buttons import Control, Place
from bot.screens.screen import Key, Keyboard, Style, keyboard
from bot.screens.viewpoint import Viewpoint
from bot.table.person import Seating
from bot.table.table import Table
from bot.words import Words
from engine.match.match import Phase
from engine.rules.steps import BAR, HOME, OFF
from engine.rules.turn import Turn
from render.scene import Scene

MOVABLE, CHOSEN, TARGET = "●{}", "[{}]", "▸{}"


def board_keys(table: Table, view: Viewpoint, scene: Scene, turn: Turn | None) -> Keyboard:
    """The marks are those of the picture. `turn` is the viewer's, if they are moving."""
    words, match = view.words, table.match

    def point(point: int, label: str) -> Key:
        button = buttons.TapPoint(table.id, table.actions, point, table.draft.drawing if turn else 0)
        if point == scene.chosen:
            return button.key(CHOSEN.format(label), "primary")
        if point in scene.targets:
            return button.key(TARGET.format(label), "success")
        return button.key(MOVABLE.format(label), "primary") if point in scene.movable else button.key(label)

    def control(control: Control, style: Style | None = None) -> Key:
        label = words.plain("key-control", control=control)
        return buttons.TapControl(table.id, table.actions, control).key(label, style)

    menu = buttons.ShowMenu(table.id, True).key(words.plain("key-menu"))
    deciding = match.phase if match.decider == view.counting else None
    if deciding is Phase.ANSWER:
        # Neither answer sits where Roll or Done just was.
        controls = [
            control(Control.TAKE, "success"),
            control(Control.DROP, "danger"),
            menu,
            control(Control.BLANK),
        ]
    elif deciding is Phase.ROLL:
        double = control(Control.DOUBLE if match.stakes.may_double else Control.BLANK)
        controls = [double, control(Control.BLANK), menu, control(Control.ROLL, "primary")]
    else:
        position = turn.position if turn else match.seen_by(view.counting)
        edge = (
            point(BAR, words.plain("key-bar")) if position.mine[BAR] else point(OFF, words.plain("key-off"))
        )
        done = control(Control.DONE, "success" if turn and not turn.steps_left else None)
        controls = [control(Control.UNDO), edge, menu, done]
    grid = ([point(p, str(view.number(view.counting, p))) for p in quarter] for quarter in view.quarters)
    return keyboard(*grid, controls)


def offers_off(turn: Turn) -> bool:
    """Whether Off alone would bear off."""
    position = turn.position
    gains = turn.results[:, 0, OFF].max() > position.mine[OFF]
    return bool(gains) and position.rearmost <= HOME and not position.in_contact


def menu_keys(table: Table, view: Viewpoint, may_claim: bool) -> Keyboard:
    words = view.words
    back = buttons.ShowMenu(table.id, False).key(words.plain("key-back-to-game"), "primary")
    if table.drill:
        answer = buttons.ShowMove(table.drill.game_id, table.drill.decision)
        return keyboard([answer.key(words.plain("key-show-answer"))], [back])
    hint = buttons.TapControl(table.id, table.actions, Control.HINT)
    return keyboard(
        [
            buttons.AskResign(table.id).key(words.plain("key-resign")),
            buttons.Claim(table.id).key(words.plain("key-claim")) if may_claim else None,
            hint.key(words.plain("key-control", control=Control.HINT))
            if table.seating is Seating.COMPUTER
            else None,
        ],
        [buttons.Reveal(table.id).key(words.plain("key-check-rolls"))],
        [
            buttons.ReadRules(in_place=False).key(words.plain("key-rules")),
            buttons.Go(Place.SETTINGS).key(words.plain("key-settings")),
        ],
        [back],
    )


def way_back(table: Table, words: Words) -> Key | None:
    """For a message that pushes the board of a running game up the chat."""
    key = buttons.BringBoard(table.id).key(words.plain("key-show-board"), "primary")
    return key if table.running else None
