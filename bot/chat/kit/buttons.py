"""What buttons carry. One that only shows something is also the page that it shows."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from bot.chat.kit.codes import Coded, Count, read_code
from bot.chat.kit.pages import Page, TextPage
from bot.chat.kit.screen import Key, Style
from bot.domain.person import Setup
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from engine.match.terms import LONGEST_MATCH, Scoring
from engine.rules.position import Variant
from engine.rules.steps import BAR
from engine.search.players import Level

Side = Annotated[int, Field(ge=0, le=1)]
Point = Annotated[int, Field(ge=0, le=BAR)]
Margin = Annotated[int, Field(ge=1, le=3)]
Length = Annotated[int, Field(ge=0, le=LONGEST_MATCH)]


class Button(Coded):
    def key(self, label: str, style: Style | None = None) -> Key:
        return Key(label, self.data, style=style)


def read_button(data: str) -> Button | None:
    """None for data that no button of ours carries."""
    return button if isinstance(button := read_code(data), Button) else None


class Control(StrEnum):
    UNDO = "undo"
    DONE = "done"
    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    HINT = "hint"
    BLANK = "blank"


class Setting(StrEnum):
    LANGUAGE = "language"
    HOME_LEFT = "home"
    ROLLS_BY_HAND = "roll"
    COUNTS_DOWN = "count"
    SHORTCUT = "shortcut"
    TUTOR = "tutor"
    TALK = "talk"


class Target(StrEnum):
    START = "start"
    SETTINGS = "settings"
    PRACTICE = "practice"
    TOURNAMENTS = "tournaments"
    NOWHERE = "nowhere"
    """Closes a question without doing anything."""


# At a table. The keypad's buttons may name an exercise instead, and `actions` is the version that they saw.


class TapPoint(Button, code="p"):
    table: Count
    actions: Count
    point: Point
    drawing: Count


class TapControl(Button, code="c"):
    table: Count
    actions: Count
    control: Control


class MakeMove(Button, code="typed"):
    table: Count
    actions: Count
    move: str
    """A control's name, or a play in the engine's numbering."""


class ShowMenu(Button, code="menu"):
    table: Count
    opened: bool


class BringBoard(Button, code="board"):
    table: Count


class NextGame(Button, code="next"):
    table: Count
    after_game: Count


class Rematch(Button, code="rematch"):
    table: Count


class AcceptRematch(Button, code="yes-rematch"):
    table: Count


class DeclineRematch(Button, code="no-rematch"):
    table: Count


class AskResign(Button, code="resign?"):
    table: Count
    side: Side | None = None


class ResignGame(Button, code="resign"):
    """`game`, `side` and `cube` pin down the price that the question named."""

    table: Count
    game: Count
    side: Side
    cube: Count
    margin: Margin


class AnswerOffer(Button, code="offer"):
    table: Count
    actions: Count
    margin: Margin
    accept: bool
    side: Side | None = None
    """That of the offer."""


class Leave(Button, code="leave"):
    table: Count
    side: Side


class Claim(Button, code="claim"):
    table: Count


class CallOff(Button, code="call-off"):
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


class Choose(Button, code="new"):
    seating: Seating
    variant: Variant
    level: Level
    scoring: Scoring
    length: Length
    koks: bool
    clock: bool
    start: bool
    control: TimeControl = TimeControl.MOVE
    """Which clock, if there is one."""

    @classmethod
    def of(cls, seating: Seating, setup: Setup, start: bool = False) -> "Choose":
        terms = setup.variant, setup.level, setup.scoring, setup.length, setup.koks
        return cls(seating, *terms, setup.clock is not TimeControl.NONE, start, setup.clock)

    @property
    def setup(self) -> Setup:
        clock = self.control if self.clock else TimeControl.NONE
        return Setup(self.variant, self.level, self.scoring, self.length, self.koks, clock)


class AcceptInvite(Button, code="accept"):
    invite: str


class WithdrawInvite(Button, code="withdraw"):
    invite: str


class DeclineInvite(Button, code="decline"):
    invite: str


class ShowInvite(Button, code="invite"):
    invite: str


class ListGames(Button, TextPage, code="games"):
    page: Count
    finished_only: bool


class Toggle(Button, code="set"):
    setting: Setting
    value: str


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


class TryAgain(Button, code="try"):
    game: Count
    decision: Count


class GiveUp(Button, code="give-up"):
    exercise: Count


class Export(Button, TextPage, code="export"):
    game: Count
    whole_match: bool
