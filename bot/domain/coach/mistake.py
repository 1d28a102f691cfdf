"""A marked decision of a finished game, sorted by its kind."""

from dataclasses import dataclass

from engine.review.leaks import Heading


@dataclass(frozen=True)
class Mistake:
    game: int
    decision: int
    """Its number in that game's review."""
    side: int
    heading: Heading
    loss: float
