"""One side's figures over one game or several."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from statistics import fmean
from typing import Self

from engine.review.verdicts import Mark, Review

PR_SCALE = 500
HOPELESS = 0.16
"""The loss at which a decision's accuracy is nil."""
FEW_DECISIONS = 5
"""Fewer than these say nothing of a player's strength."""
TELLING = 0.25
"""An edge smaller than this does not explain a win."""
PR_DIGITS, LUCK_DIGITS = 1, 2
"""As they are shown. What is said of a figure goes by the figure that the reader sees."""


class Band(StrEnum):
    WORLD_CHAMPION = "world-champion"
    WORLD_CLASS = "world-class"
    EXPERT = "expert"
    ADVANCED = "advanced"
    INTERMEDIATE = "intermediate"
    CASUAL = "casual"
    BEGINNER = "beginner"
    NOVICE = "novice"
    UNRATED = "unrated"
    """Of a side that had too little to decide."""


BANDS = {
    Band.WORLD_CHAMPION: 2.5,
    Band.WORLD_CLASS: 5.0,
    Band.EXPERT: 7.5,
    Band.ADVANCED: 12.5,
    Band.INTERMEDIATE: 17.5,
    Band.CASUAL: 22.5,
    Band.BEGINNER: 30.0,
    Band.NOVICE: inf,
}
"""The PR at which each band ends."""


class Decider(StrEnum):
    PLAY = "play"
    DICE = "dice"
    BOTH = "both"
    NEITHER = "neither"
    """The loser gave up before either had."""
    UNCLEAR = "unclear"
    """It was played out, but neither edge explains the result."""


@dataclass(frozen=True)
class Totals:
    """Of the decisions that count."""

    games: int
    decisions: int
    loss: float
    accuracy: float
    """In per cent."""
    luck: float
    marks: tuple[int, int, int]
    """How many inaccuracies, mistakes and blunders."""

    @classmethod
    def of(cls, reviews: Iterable[Review], side: int) -> Self:
        games = list(reviews)
        losses = [
            made.loss for game in games for made in game.decisions if made.side == side and made.counted
        ]
        marks = [Mark.of(loss) for loss in losses]
        return cls(
            games=len(games),
            decisions=len(losses),
            loss=sum(losses, 0.0),
            accuracy=100 * fmean([max(1 - loss / HOPELESS, 0) for loss in losses] or [1]),
            luck=sum((roll.amount for game in games for roll in game.luck if roll.side == side), 0.0),
            marks=(marks.count(Mark.INACCURACY), marks.count(Mark.MISTAKE), marks.count(Mark.BLUNDER)),
        )

    @property
    def pr(self) -> float:
        return PR_SCALE * self.loss / max(self.decisions, 1)

    @property
    def is_rated(self) -> bool:
        """Otherwise it has no PR or accuracy to show."""
        return self.decisions >= FEW_DECISIONS

    @property
    def band(self) -> Band:
        return band_of(round(self.pr, PR_DIGITS)) if self.is_rated else Band.UNRATED

    @property
    def shown_accuracy(self) -> int:
        """Never a hundred beside a mark."""
        return min(round(self.accuracy), 99 if any(self.marks) else 100)

    @property
    def was_lucky(self) -> bool:
        return round(self.luck, LUCK_DIGITS) > 0


def band_of(pr: float) -> Band:
    return next(band for band, end in BANDS.items() if pr < end)


def decided_by(winner: Totals, loser: Totals, played_out: bool = False) -> Decider:
    """Which of the winner's two edges made the win. Both did if the lesser is half the greater."""
    play, dice = loser.loss - winner.loss, winner.luck - loser.luck
    # Fewer decisions lose less in all, but that is not better play.
    if round(winner.pr, PR_DIGITS) >= round(loser.pr, PR_DIGITS):
        play = min(play, 0)
    # In a game that was given up, the edges add up to the winner's lead.
    is_given_up = winner.games == 1 and not played_out
    if is_given_up and play + dice < TELLING:
        return Decider.NEITHER
    if max(play, dice) < TELLING:
        return Decider.UNCLEAR
    if 2 * min(play, dice) >= max(play, dice):
        return Decider.BOTH
    return Decider.PLAY if play > dice else Decider.DICE
