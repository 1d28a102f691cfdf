"""What giving up a game costs, and what may be offered instead."""

from dataclasses import dataclass

from engine.match.match import Match


@dataclass(frozen=True)
class Offer:
    """To resign for less than the game could still cost. It lapses with the next action."""

    side: int
    margin: int


@dataclass(frozen=True)
class Price:
    cube: int
    margin: int
    """The most that the game could still cost, before the cube multiplies it."""
    loses_match: bool
    lesser_margins: tuple[int, ...]
    """Those worth offering: an offer that loses the match all the same is not."""

    @classmethod
    def of(cls, match: Match, side: int) -> "Price":
        def loses_match(margin: int) -> bool:
            return 0 < match.terms.length - match.score[1 - side] <= margin * match.cube

        most = match.most_to_lose(side)
        lesser = tuple(margin for margin in range(most - 1, 0, -1) if not loses_match(margin))
        return cls(match.cube, most, loses_match(most), lesser)
