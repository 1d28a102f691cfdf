"""The keyboard under a board: a fixed grid of the points, and one row of controls."""

from bot.chat.kit import buttons
from bot.chat.kit.buttons import Control, Target
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Key, Keyboard, Style, keyboard
from bot.chat.online.buttons import FindOpponent
from bot.chat.online.talk import avoid_key, phrase_keys
from bot.domain.online.talk import Phrase
from bot.domain.play.seat import Seating
from bot.views.board import BoardView
from bot.views.play.table import TableView
from bot.words import Words
from engine.match.match import Phase
from engine.rules.steps import BAR, OFF
from engine.rules.turn import Turn
from render.scene import Scene

MOVABLE, CHOSEN, TARGET = "●{}", "[{}]", "▸{}"


def keypad(board: BoardView, draft: Draft, scene: Scene, turn: Turn | None) -> Keyboard:
    """The marks are those of the picture. `turn` is the viewer's, if they are moving."""
    words, match, view, side = board.words, board.match, board.viewpoint, board.side

    def point(point: int, label: str) -> Key:
        button = buttons.TapPoint(board.id, board.version, point, draft.drawing if turn else 0)
        if point == scene.chosen:
            return button.key(CHOSEN.format(label), "primary")
        if point in scene.targets:
            return button.key(TARGET.format(label), "success")
        return button.key(MOVABLE.format(label), "primary") if point in scene.movable else button.key(label)

    def control(control: Control, style: Style | None = None) -> Key:
        return buttons.TapControl(board.id, board.version, control).key(
            words("key-control", control=control), style
        )

    menu = buttons.ShowMenu(board.id, True).key(words("key-menu"))
    deciding = match.phase if board.is_deciding else None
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
        position = turn.position if turn else match.seen_by(side)
        edge = point(BAR, words("key-bar")) if position.mine[BAR] else point(OFF, words("key-off"))
        done = control(Control.DONE, "success" if turn and not turn.steps_left else None)
        controls = [control(Control.UNDO), edge, menu, done]
    grid = ([point(p, str(view.number(side, p))) for p in quarter] for quarter in view.quarters(side))
    return keyboard(*grid, controls)


def menu_keys(table: TableView) -> Keyboard:
    words = table.words
    hint = buttons.TapControl(table.id, table.version, Control.HINT).key(
        words("key-control", control=Control.HINT)
    )
    return keyboard(
        phrase_keys(table, Phrase.GOOD_LUCK, Phrase.NICE_ROLL, Phrase.THANKS),
        [
            buttons.AskResign(table.id).key(words("key-resign")),
            buttons.Claim(table.id).key(words("key-claim")) if table.can_claim else None,
            buttons.CallOff(table.id).key(words("key-call-off")) if table.can_call_off else None,
            hint if table.seating is Seating.COMPUTER else None,
        ],
        [buttons.Reveal(table.id).key(words("key-check-rolls")), avoid_key(table)],
        [
            buttons.ReadRules(in_place=False).key(words("key-rules")),
            buttons.Go(Target.SETTINGS).key(words("key-settings")),
        ],
        [close_menu(table)],
    )


def close_menu(board: BoardView) -> Key:
    return buttons.ShowMenu(board.id, False).key(board.words("key-back-to-game"), "primary")


def way_back(running_table: int | None, words: Words) -> Key | None:
    """For a message that pushes the board of a running game up the chat."""
    return (
        buttons.BringBoard(running_table).key(words("key-show-board"), "primary") if running_table else None
    )


def onward(table: TableView) -> list[Key | None]:
    """What comes after a game."""
    words = table.words
    if table.is_running:
        return [buttons.NextGame(table.id, table.game).key(words("key-next-game"), "primary")]
    rematch = buttons.Rematch(table.id).key(words("key-rematch"), "primary")
    another = buttons.Go(Target.START).key(words("key-new-game"))
    if table.is_between_strangers:
        another = FindOpponent(table.match.terms.variant).key(words("key-new-opponent"))
    return [rematch if table.can_rematch else None, another]
