"""Sorting a player's mistakes by kind, and finding the kind that costs most."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import hypot
from typing import NamedTuple

from engine.duel import Estimate
from engine.match.record import Game
from engine.review.themes import Category, GamePhase, Theme, category_of, phase_of, theme_of
from engine.review.verdicts import LOSS_DIGITS, Review

FEWEST_GAMES = 5
FEWEST_MISTAKES = 3
"""Fewer of one kind are accidents, not a habit."""
RECENT_GAMES = 100
"""Older ones say little of how a person plays today."""
TREND_GAMES = 10
TREND_ERRORS = 2
"""A change counts from so many standard errors."""


class Heading(NamedTuple):
    category: Category
    phase: GamePhase
    theme: Theme


class Cost(NamedTuple):
    loss: float
    mistakes: int


Tally = Mapping[Heading, Cost]
"""One side's mistakes in one game. That of a flawless game is empty, and still counts."""


class Trend(StrEnum):
    IMPROVING = "improving"
    WORSENING = "worsening"
    STEADY = "steady"
    """No change that chance would not explain."""
    UNKNOWN = "unknown"
    """Too few games to compare."""


@dataclass(frozen=True)
class Leak:
    category: Category
    theme: Theme
    phase: GamePhase
    """The one in which it costs most."""
    loss: float
    mistakes: int
    share: float
    """Of the loss by all mistakes."""


@dataclass(frozen=True)
class Finding:
    games: int
    leak: Leak
    """The costliest that has a name and recurs."""
    trend: Trend
    earlier: float
    """Its loss a game in the earlier half of the games."""
    later: float
    leaks: tuple[Leak, ...]
    """All of them, costliest first."""


def sort_mistakes(game: Game, review: Review, sides: Collection[int]) -> Iterator[tuple[int, Heading]]:
    """The marked decisions that count, by their numbers. Smaller losses may be the judge's own errors."""
    states = [match for match, _ in game.moments()]
    for number, made in enumerate(review.decisions):
        if made.side in sides and made.counted and made.mark:
            match = states[made.index]
            yield number, Heading(category_of(made), phase_of(match), theme_of(match, made))


def tally_of(losses: Iterable[tuple[Heading, float]]) -> Tally:
    tally: dict[Heading, Cost] = {}
    for heading, loss in losses:
        before = tally.get(heading, Cost(0.0, 0))
        tally[heading] = Cost(before.loss + loss, before.mistakes + 1)
    return tally


def find_leak(tallies: Sequence[Tally]) -> Finding | None:
    """From one variant's games, oldest first. None if there are too few of them, or of mistakes, to tell."""
    recent = tallies[-RECENT_GAMES:]
    leaks = _leaks(recent)
    leak = next((leak for leak in leaks if _has_a_name(leak) and leak.mistakes >= FEWEST_MISTAKES), None)
    if len(recent) < FEWEST_GAMES or leak is None:
        return None
    losses = [
        sum(
            cost.loss
            for (category, _, theme), cost in tally.items()
            if (category, theme) == (leak.category, leak.theme)
        )
        for tally in recent
    ]
    earlier, later = Estimate.of(losses[: len(losses) // 2]), Estimate.of(losses[len(losses) // 2 :])
    trend = _trend(earlier, later) if len(recent) >= TREND_GAMES else Trend.UNKNOWN
    return Finding(len(recent), leak, trend, earlier.mean, later.mean, leaks)


def _leaks(tallies: Sequence[Tally]) -> tuple[Leak, ...]:
    losses: dict[tuple[Category, Theme], dict[GamePhase, float]] = {}
    mistakes = Counter[tuple[Category, Theme]]()
    for tally in tallies:
        for (category, phase, theme), cost in tally.items():
            by_phase = losses.setdefault((category, theme), dict.fromkeys(GamePhase, 0.0))
            by_phase[phase] += cost.loss
            mistakes[category, theme] += cost.mistakes
    totals = {kind: sum(by_phase.values()) for kind, by_phase in losses.items()}
    leaks = (
        Leak(
            *kind,
            max(GamePhase, key=losses[kind].__getitem__),
            loss,
            mistakes[kind],
            loss / sum(totals.values()),
        )
        for kind, loss in totals.items()
    )
    return tuple(sorted(leaks, key=lambda leak: -leak.loss))


def _has_a_name(leak: Leak) -> bool:
    return leak.category is not Category.CHECKER_PLAY or leak.theme is not Theme.NONE


def _trend(earlier: Estimate, later: Estimate) -> Trend:
    change = later.mean - earlier.mean
    looks_same = round(earlier.mean, LOSS_DIGITS) == round(later.mean, LOSS_DIGITS)
    if looks_same or abs(change) <= TREND_ERRORS * hypot(earlier.error, later.error):
        return Trend.STEADY
    return Trend.IMPROVING if change < 0 else Trend.WORSENING
