"""Two plays side by side, and the tests by which a count may be said to separate them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.review.counts import THROWS, Rolls, throws
from engine.review.facts import Fact, FactKind
from engine.review.price import Currency
from engine.rules.position import Position
from engine.search.janowski import Values

MANY_ROLLS = 4
"""A difference of fewer rolls, out of 36, is not worth a word."""
STANDS_OUT = 1.5

Count = Callable[[Position], int]
Facts = Iterator[Fact]


@dataclass(frozen=True)
class Comparison:
    """All positions are seen from the mover."""

    before: Position
    worse: Position
    best: Position
    rivals: tuple[Position, ...] = ()
    """Plays nearly as good as the best. What one of them does no better than the worse play is no cause."""
    replies: Values | None = None
    """By how much the best play leads after each of the opponent's rolls, if a judge was at hand."""
    currency: Currency | None = None
    """That in which the greatest part of the loss lies."""

    def more(self, kind: FactKind, count: Count, margin: int = 1, **context: int) -> Facts:
        return self._separated(kind, count, 1, margin, context)

    def fewer(self, kind: FactKind, count: Count, margin: int = 1, **context: int) -> Facts:
        return self._separated(kind, count, -1, margin, context)

    def hangs_on(self, rolls: Rolls) -> bool:
        """Whether these rolls of the opponent's make half the loss, and each clearly more than the rest."""
        if self.replies is None:
            return bool(rolls.any())
        losses, count = THROWS * self.replies, throws(rolls)
        theirs, rest = losses[rolls].sum(), losses[~rolls].sum()
        return bool(theirs > max(rest, 0) and theirs * throws(~rolls) >= STANDS_OUT * rest * count)

    def _separated(
        self, kind: FactKind, count: Count, sign: int, margin: int, context: dict[str, int]
    ) -> Facts:
        worse, best = count(self.worse), count(self.best)
        if sign * (best - worse) >= margin and all(sign * (count(r) - worse) > 0 for r in self.rivals):
            yield Fact(kind, worse, best, **context)
