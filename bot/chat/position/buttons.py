"""What the buttons about a single position carry."""

from typing import Annotated

from pydantic import Field

from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Page
from bot.dialogs.codes import Count
from bot.dialogs.command import Length, Side
from bot.domain.position import Conditions
from engine.match.terms import Scoring
from engine.rules.position import Variant

Pips = Annotated[int, Field(ge=1, le=6)]


class AnalyseStart(Button, code="ask-start"):
    variant: Variant


class NameRoll(Button, code="ask-roll"):
    """Without dice, the question is about the cube."""

    analysis: Count
    high: Pips | None = None
    low: Pips | None = None


class PassTurn(Button, code="ask-side"):
    analysis: Count
    mover: Side
    """As it was, so that a second tap does not undo the first."""


class NameConditions(Button, Page, code="ask-score"):
    """Until they are `chosen`, it only shows them."""

    analysis: Count
    chosen: bool
    scoring: Scoring
    koks: bool
    length: Length
    first_score: Length
    second_score: Length
    crawford: bool
    doublings: Annotated[int, Field(ge=0, le=99)]
    owner: Side | None = None

    @classmethod
    def of(cls, analysis: int, conditions: Conditions, chosen: bool = False) -> "NameConditions":
        given = conditions.settled()
        terms, cube = (given.scoring, given.koks, given.length), (given.cube.bit_length() - 1, given.owner)
        return cls(analysis, chosen, *terms, *given.score, given.crawford, *cube)

    @property
    def conditions(self) -> Conditions:
        score, cube = (self.first_score, self.second_score), 2**self.doublings
        return Conditions(self.scoring, self.koks, self.length, score, self.crawford, cube, self.owner)
