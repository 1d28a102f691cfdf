"""What a review finds, in the form in which it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Self

from engine.match.actions import Cube, Play
from engine.review.facts import Fact
from engine.review.principles import Principle
from engine.rules.turn import Dice

MARK_FROM = (0.02, 0.04, 0.08)
"""The least loss of an inaccuracy, a mistake and a blunder."""
TIE = 0.0005
"""Equities this close differ by rounding alone."""
LOSS_DIGITS = 3
DIGITS = 4
"""Those that are stored."""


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
class Sequel:
    """How a roll is played, and the decider's chances once it has come."""

    play: Play
    win: float
    marses: tuple[float, float]


@dataclass(frozen=True, slots=True)
class KeyRoll:
    dice: Dice
    sequels: tuple[Sequel, ...]
    """After the worse play and after the best. For the cube there is one."""


@dataclass(frozen=True, slots=True)
class KeyRolls:
    """Those that make most of the difference between two plays, or that most favour a cube decision."""

    are_movers: bool
    """The mover's next rolls, rather than the opponent's replies."""
    rolls: tuple[KeyRoll, ...]
    """The weightiest first."""


@dataclass(frozen=True, slots=True)
class TakeOutlook:
    """For the side that is doubled, or would be, in per cent."""

    should_take: bool
    win: int
    mars: int
    """Its chance to lose one that counts."""
    needed: int | None
    """The wins at which a take equals a drop. None where the search overrules that rule of thumb."""
    drops: int | None = None
    """How often it would have to drop after one more roll of each side."""
    spread: tuple[int, int] | None = None
    """Between which its wins lie by then, eight times in ten."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why one choice beats another."""

    best: Alternative
    worse: Alternative
    principle: Principle | None = None
    fact: Fact | TakeOutlook | None = None
    rolls: KeyRolls | None = None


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
    reason: Reason | None = field(default=None, compare=False)
    """Against the played choice if that is marked. A puzzle has one in any case, an old review none."""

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
