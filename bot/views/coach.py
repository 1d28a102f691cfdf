"""What a person's recent mistakes in one game come to."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

from bot.domain.study.mistake import Mistake
from bot.domain.study.practice import Drill, topic_of
from engine.review.leaks import Finding, Heading, find_leak, tally_of
from engine.rules.position import Variant

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Coaching:
    variant: Variant
    games: list[list[Mistake]]
    """Oldest first."""
    finding: Finding | None
    example: Mistake | None
    """The costliest of the biggest leak."""

    @classmethod
    def of(cls, variant: Variant, games: list[list[Mistake]]) -> "Coaching":
        finding = find_leak([tally_of((m.heading, m.loss) for m in game) for game in games])
        kind = (finding.leak.category, finding.leak.theme) if finding else None
        its = (m for game in games for m in game if (m.heading.category, m.heading.theme) == kind)
        return cls(variant, games, finding, max(its, key=lambda mistake: mistake.loss, default=None))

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
