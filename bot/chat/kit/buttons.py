"""What the chat's own buttons carry, beside the dialogs' commands.

One that only shows something is also the page that it shows.
"""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from bot.chat.kit.pages import Page, TextPage
from bot.chat.kit.screen import Key
from bot.dialogs.codes import Coded, Count, read_code
from bot.dialogs.command import Command
from bot.dialogs.dialog import Tone
from engine.rules.steps import BAR

Point = Annotated[int, Field(ge=0, le=BAR)]


class Button(Coded):
    def key(self, label: str, style: Tone | None = None) -> Key:
        return Key(label, self.data, style=style)


def read_button(data: str) -> Button | Command | None:
    """None for data that no button of ours carries."""
    return button if isinstance(button := read_code(data), Button | Command) else None


class Control(StrEnum):
    UNDO = "undo"
    DONE = "done"
    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    HINT = "hint"
    BLANK = "blank"


class Target(StrEnum):
    START = "start"
    SETTINGS = "settings"
    PRACTICE = "practice"
    TOURNAMENTS = "tournaments"
    NOWHERE = "nowhere"
    """Closes a question without doing anything."""


# At a table. The keypad's buttons may name an exercise instead, and `version` is the one that they saw.


class TapPoint(Button, code="p"):
    table: Count
    version: Count
    point: Point
    drawing: Count


class TapControl(Button, code="c"):
    table: Count
    version: Count
    control: Control


class ShowMenu(Button, code="menu"):
    table: Count
    opened: bool


class BringBoard(Button, code="board"):
    table: Count


class Reveal(Button, code="reveal"):
    table: Count


class CheckRolls(Button, TextPage, code="rolls"):
    table: Count
    first_roll: Count
    in_place: bool = False


# Away from it.


class Go(Button, code="go"):
    place: Target


class ListGames(Button, TextPage, code="games"):
    page: Count
    finished_only: bool
    """Only on old buttons, where it means the library."""


# In a review.


class ShowReview(Button, Page, code="review"):
    game: Count
    whole_match: bool = False
    in_place: bool = False


class ShowMove(Button, Page, code="move"):
    game: Count
    decision: Count


class ShowUpload(Button, TextPage, code="upload"):
    match: Count
    deleting: bool = False


class Panel(StrEnum):
    """Which keys an analysis has."""

    MAIN = "main"
    ROLLS = "rolls"
    KEYPAD = "keypad"
    LEVELS = "levels"


class ShowAnalysis(Button, Page, code="analysis"):
    analysis: Count
    panel: Panel = Panel.MAIN
