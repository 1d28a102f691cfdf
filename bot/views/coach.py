"""What a person's recent mistakes in one game come to."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.domain.coach import PRACTISED_FROM, Drill, Mistake, topic_of
from engine.review.leaks import Finding, Heading, find_leak, tally_of
from engine.review.themes import Category
from engine.review.verdicts import Mark
from engine.rules.position import Variant

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Coaching:
    variant: Variant
    games: list[list[Mistake]]
    """Oldest first."""
    finding: Finding | None

    @classmethod
    def of(cls, variant: Variant, games: list[list[Mistake]]) -> "Coaching":
        return cls(variant, games, find_leak([tally_of((m.heading, m.loss) for m in game) for game in games]))

    @cached_property
    def cases(self) -> list[Mistake]:
        """Of the biggest leak."""
        kind = (self.finding.leak.category, self.finding.leak.theme) if self.finding else None
        return [m for game in self.games for m in game if (m.heading.category, m.heading.theme) == kind]

    @property
    def example(self) -> Mistake | None:
        return max(self.cases, key=lambda mistake: mistake.loss, default=None)

    @property
    def practised(self) -> int:
        """How many of the cases went to practice. The others are inaccuracies."""
        return sum(Mark.of(mistake.loss) >= PRACTISED_FROM for mistake in self.cases)

    @property
    def has_longer_bar(self) -> bool:
        """Than the leak's, in the picture. A leak of the cube also stands beside all of checker play."""
        assert self.finding
        leak, (costliest, _) = self.finding.leak, self.losses(lambda heading: heading.category)[0]
        return self.finding.leaks[0] != leak or leak.category not in (Category.CHECKER_PLAY, costliest)

    @property
    def drill(self) -> Drill | None:
        leak = self.finding.leak if self.finding else None
        return Drill(self.variant, topic_of(leak.category, leak.theme)) if leak else None

    def losses(self, by: Callable[[Heading], K | None]) -> list[tuple[K, float]]:
        """Points a game, costliest first. What `by` gives no key is left out."""
        losses: dict[K, float] = defaultdict(float)
        for mistake in (mistake for game in self.games for mistake in game):
            if (key := by(mistake.heading)) is not None:
                losses[key] += mistake.loss / len(self.games)
        return sorted(losses.items(), key=lambda item: -item[1])
