"""What a review finds, in the form in which it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Self

from engine.match.actions import Cube, Play

MARK_FROM = (0.02, 0.04, 0.08)
"""The least loss of an inaccuracy, a mistake and a blunder."""
TIE = 0.0005
"""Equities this close differ by rounding alone."""
LOSS_DIGITS = 3


class Kind(StrEnum):
    PLAY = "play"
    DOUBLE = "double"
    """To double or not."""
    ANSWER = "answer"
    """To take or to drop."""


class CubeAdvice(StrEnum):
    """Whether to double, and the right answer if one does."""

    NO_DOUBLE = "roll-take"
    DOUBLE_TAKE = "double-take"
    DOUBLE_DROP = "double-drop"
    TOO_GOOD = "roll-drop"

    @classmethod
    def of(cls, gain: float, should_take: bool) -> "CubeAdvice":
        """Too good means that playing on brings more than a drop, not merely as much."""
        if should_take:
            return cls.DOUBLE_TAKE if gain > 0 else cls.NO_DOUBLE
        return cls.TOO_GOOD if gain < -TIE else cls.DOUBLE_DROP


class Mark(IntEnum):
    NONE = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @classmethod
    def of(cls, loss: float) -> Self:
        return cls(sum(loss >= least for least in MARK_FROM))


def shown_loss(loss: float) -> float:
    """Rounded as every screen gives it, but never up to the loss of a mark that it has not earned."""
    nearest = round(loss, LOSS_DIGITS)
    return nearest if Mark.of(nearest) is Mark.of(loss) else round(nearest - 10**-LOSS_DIGITS, LOSS_DIGITS)


@dataclass(frozen=True, slots=True)
class Alternative:
    action: Play | Cube | None
    """None is not to double."""
    loss: float
    """The equity by which it trails the best choice."""
    win: float
    """The decider's chance to win the game, were it played out."""
    marses: tuple[float, float] | None = None
    """Their chances to win by a mars or more, and to lose so. An old review lacks them for the cube."""


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    """Among the game's actions. That of a no-double is the roll that followed."""
    side: int
    kind: Kind
    played: Alternative
    choices: tuple[Alternative, ...]
    """The best few, best first, judged at the same depth as the played one, which may be among them."""
    counted: bool
    """False where it says nothing of the player: it was forced, obvious, indifferent or hinted."""
    should_take: bool | None = None
    """Of a cube decision: the right answer to a double."""

    @property
    def loss(self) -> float:
        return self.played.loss

    @property
    def mark(self) -> Mark:
        return Mark.of(self.loss)

    @property
    def cube_advice(self) -> CubeAdvice | None:
        if self.kind is not Kind.DOUBLE:
            return None
        losses = {choice.action: choice.loss for choice in self.choices}
        return CubeAdvice.of(losses[None] - losses[Cube.DOUBLE], bool(self.should_take))


@dataclass(frozen=True, slots=True)
class Luck:
    index: int
    """Of the roll, among the game's actions."""
    side: int
    amount: float


@dataclass(frozen=True, slots=True)
class Review:
    """Of one game."""

    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]

    @classmethod
    def of(cls, items: Iterable[Decision | Luck]) -> Self:
        found = list(items)
        return cls(
            tuple(item for item in found if isinstance(item, Decision)),
            tuple(item for item in found if isinstance(item, Luck)),
        )
