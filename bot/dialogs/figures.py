"""What a dialog may show above its text. The chat makes a picture of it, and the page draws it itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.views.names import Names
from bot.views.viewpoint import Viewpoint
from engine.match.actions import Action
from engine.match.match import Match
from engine.review.leaks import Trend


@dataclass(frozen=True)
class Diagram:
    """A position. Its plays and points are the mover's."""

    match: Match
    view: Viewpoint
    names: Names
    plays: tuple[Action | None, Action | None] = None, None
    """A poor one, and the best."""
    chosen: int | None = None
    crossed: int | None = None

    @property
    def targets(self) -> list[int]:
        return list(self.match.turn.reach(self.chosen)) if self.chosen else []


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    trend: Trend | None = None
    """Only of the bar that the dialog is about."""


@dataclass(frozen=True)
class Bars:
    title: str
    subtitle: str
    groups: Mapping[str, Sequence[Bar]]
    """By their headings. All are on one scale."""


@dataclass(frozen=True)
class PrCurves:
    title: str
    series: Mapping[str, Sequence[float]]
    """By their labels, the oldest game first."""
    bands: Sequence[tuple[float, str]]
    """Each one's upper end and name, the best first."""


@dataclass(frozen=True)
class Leaderboard:
    title: str
    subtitle: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[int, str, tuple[str, ...]]]
    """Each with its place, a name, and a cell for each heading."""


Figure = Diagram | Bars | PrCurves | Leaderboard
