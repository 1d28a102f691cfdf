"""The ladder of human-like opponents, and which of its rungs is a person's equal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal

from engine.review.totals import PR_SCALE
from engine.search.players import Level

RUNG_PRS = (25, 20, 16, 13, 10, 7, 4, 2)
RUNGS = tuple(map(Level.at, RUNG_PRS))
"""The weakest first."""

MY_LEVEL: Final = "mine"
ChosenLevel = Level | Literal["mine"]
"""My level becomes a rung when a table opens, and that rung plays the whole match."""

RECENT_GAMES = 10
FEWEST_DECISIONS = 60
"""About two games' worth. What a person lacks of them counts as the first rung's play."""
WORST_PR = 35
"""A game counts as no worse, or a learner's first ones would hold them down long after."""


@dataclass(frozen=True)
class LadderPlace:
    """A person's, in one game."""

    equal: Level
    beaten: Level | None
    """The highest rung that they have beaten without help."""


def read_level(stored: str) -> ChosenLevel:
    return MY_LEVEL if stored == MY_LEVEL else Level(stored)


def equal_of(games: Iterable[tuple[int, float]]) -> Level:
    """The rung nearest to the PR of these games, each given as its decisions and their loss."""
    rated = [(decisions, min(PR_SCALE * loss, WORST_PR * decisions)) for decisions, loss in games]
    known = sum(decisions for decisions, _ in rated)
    lacking = max(FEWEST_DECISIONS - known, 0)
    pr = (sum(weighted for _, weighted in rated) + lacking * RUNG_PRS[0]) / (known + lacking)
    return Level.at(min(RUNG_PRS, key=lambda rung: abs(rung - pr)))


def highest_of(beaten: Iterable[Level]) -> Level | None:
    """A level between two rungs stands for the weaker. The four classic ones are not on the ladder."""
    prs = [level.pr for level in beaten if level.pr]
    return Level.at(min(rung for rung in RUNG_PRS if rung >= min(prs))) if prs else None
