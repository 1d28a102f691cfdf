"""What buttons carry: a code, then the fields, joined by colons.

Buttons stay in chats for ever. Never reuse a code or reorder fields; a new field goes last, with a default.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, dataclass_transform

from pydantic import Field, TypeAdapter, ValidationError

from bot.screens.screen import Key, Style
from bot.table.person import Seating, Setup
from engine.match.terms import LONGEST_MATCH, Scoring
from engine.rules.position import Variant
from engine.rules.steps import BAR
from engine.search.players import Level

Count = Annotated[int, Field(ge=0, lt=2**48)]
Point = Annotated[int, Field(ge=0, le=BAR)]
Margin = Annotated[int, Field(ge=1, le=3)]
Length = Annotated[int, Field(ge=0, le=LONGEST_MATCH)]

_KINDS: dict[str, type["Button"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Button:
    code: ClassVar[str]

    def __init_subclass__(cls, code: str) -> None:
        dataclass(frozen=True)(cls)
        cls.code, _KINDS[code] = code, cls

    def key(self, label: str, style: Style | None = None) -> Key:
        values = (getattr(self, field.name) for field in fields(self))
        data = ":".join([self.code, *(str(int(v) if isinstance(v, bool) else v) for v in values)])
        return Key(label, data, style=style)


def read_button(data: str) -> Button | None:
    """None for data that no button of ours carries."""
    code, *values = data.split(":")
    if (kind := _KINDS.get(code)) is None or len(values) > len(fields(kind)):
        return None
    try:
        named = dict(zip((field.name for field in fields(kind)), values, strict=False))
        button: Button = _adapter(code).validate_python(named)
    except ValidationError:
        return None
    return button


@cache
def _adapter(code: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[code])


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


class Place(StrEnum):
    START = "start"
    SETTINGS = "settings"
    PRACTICE = "practice"
    NOWHERE = "nowhere"
    """Closes a question without doing anything."""


# At a table.


class TapPoint(Button, code="p"):
    table: Count
    actions: Count
    point: Point
    drawing: Count


class TapControl(Button, code="c"):
    table: Count
    actions: Count
    control: Control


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


class ResignGame(Button, code="resign"):
    """`game`, `side` and `cube` pin down the price that the question named."""

    table: Count
    game: Count
    side: Count
    cube: Count
    margin: Margin


class AnswerOffer(Button, code="offer"):
    table: Count
    actions: Count
    margin: Margin
    accept: bool


class Leave(Button, code="leave"):
    table: Count
    side: Count


class Claim(Button, code="claim"):
    table: Count


class Reveal(Button, code="reveal"):
    table: Count


class CheckRolls(Button, code="rolls"):
    table: Count
    first_roll: Count
    in_place: bool = False


# Away from it.


class Go(Button, code="go"):
    place: Place


class Choose(Button, code="new"):
    seating: Seating
    variant: Variant
    level: Level
    scoring: Scoring
    length: Length
    koks: bool
    clock: bool
    start: bool

    @classmethod
    def of(cls, seating: Seating, setup: Setup, start: bool = False) -> "Choose":
        return cls(
            seating, setup.variant, setup.level, setup.scoring, setup.length, setup.koks, setup.clock, start
        )

    @property
    def setup(self) -> Setup:
        return Setup(self.variant, self.level, self.scoring, self.length, self.koks, self.clock)


class AcceptInvite(Button, code="accept"):
    invite: str


class WithdrawInvite(Button, code="withdraw"):
    invite: str


class ShowInvite(Button, code="invite"):
    invite: str


class ListGames(Button, code="games"):
    page: Count
    finished_only: bool


class Toggle(Button, code="set"):
    setting: Setting
    value: str


class ReadRules(Button, code="rules"):
    page: str = ""
    in_place: bool = True


class Forget(Button, code="forget"):
    asked: Count
    """When: an old question is asked again rather than obeyed."""


# In a review.


class ShowReview(Button, code="review"):
    game: Count
    whole_match: bool = False
    in_place: bool = False


class ListMoves(Button, code="moves"):
    game: Count
    mistakes_only: bool
    page: Count


class ShowMove(Button, code="move"):
    game: Count
    decision: Count


class TryAgain(Button, code="try"):
    game: Count
    decision: Count


class Export(Button, code="export"):
    game: Count
    whole_match: bool
