"""What the chat's own buttons carry, beside the dialogs' commands.

One that only shows something is also the page that it shows.
"""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from bot.chat.kit.pages import Page, TextPage
from bot.chat.kit.screen import Key
from bot.dialogs.codes import Coded, Count, read_code
from bot.dialogs.command import Command, Side
from bot.dialogs.dialog import Tone
from engine.rules.position import Variant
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


class TypedMove(Button, code="typed"):
    table: Count
    version: Count
    move: str
    """A control's name, or a play in the engine's numbering."""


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


class AcceptInvite(Button, code="accept"):
    invite: str


class DeclineInvite(Button, code="decline"):
    invite: str


class ListGames(Button, TextPage, code="games"):
    page: Count
    finished_only: bool


class ReadRules(Button, code="rules"):
    page: str = ""
    in_place: bool = True


class SendFeedback(Button, code="feedback"):
    text: str


class RunCommand(Button, code="command"):
    name: str


class Forget(Button, code="forget"):
    asked: Count
    """When: an old question is asked again rather than obeyed."""


# In a review.


class ShowReview(Button, Page, code="review"):
    game: Count
    whole_match: bool = False
    in_place: bool = False


class ListMatchGames(Button, Page, code="match-games"):
    game: Count
    page: Count


class ListMoves(Button, Page, code="moves"):
    game: Count
    mistakes_only: bool
    page: Count


class ShowMove(Button, Page, code="move"):
    game: Count
    decision: Count


class Export(Button, TextPage, code="export"):
    game: Count
    whole_match: bool


class FilePage(TextPage, code="file"):
    """The match that a file held, or a zip's matches together."""

    file: Count


class ShowUpload(Button, TextPage, code="upload"):
    match: Count
    deleting: bool = False


class ClaimSide(Button, code="i-am"):
    match: Count
    in_zip: bool
    side: Side | None = None
    """None is neither player, and in a zip none of those that are left."""


class DeleteUpload(Button, code="delete-upload"):
    match: Count


class ShowCoach(Button, Page, code="coach"):
    variant: Variant | None = None


class ShowExample(Button, code="example"):
    game: Count
    decision: Count


class ListTopics(Button, TextPage, code="topics"):
    pass


class ShowTop(Button, Page, code="best"):
    variant: Variant


class SetListed(Button, code="listed"):
    variant: Variant
    is_listed: bool


class PickGame(Button, code="game"):
    """On the first screen."""

    variant: Variant


class Panel(StrEnum):
    """Which keys an analysis has."""

    MAIN = "main"
    ROLLS = "rolls"
    KEYPAD = "keypad"
    LEVELS = "levels"


class ShowAnalysis(Button, Page, code="analysis"):
    analysis: Count
    panel: Panel = Panel.MAIN
