"""An analysis: a position, what has been found out about it, and the work that is under way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.domain.events import Event
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.game import FinishedGame
from engine.analysis import JudgedCube, JudgedPlay
from engine.match.actions import Play
from engine.match.match import Match
from engine.rollout import TRIALS
from engine.rules.turn import IllegalMove, Steps
from engine.search.decisions import DEEPEST

FIRST_DEPTH = 2
ROLLED_OUT = 2
"""The best plays that a rollout takes. The person's own is added to them."""


class Work(StrEnum):
    SEARCH = "search"
    DEEPER = "deeper"
    ROLLOUT = "rollout"

    @property
    def is_long(self) -> bool:
        return self is not Work.SEARCH


@dataclass(frozen=True)
class Extra:
    """A play that long work left out. It is compared with that work's best play at the first depth."""

    steps: Steps
    behind: float
    """Negative if it is ahead."""


@dataclass(frozen=True)
class Findings:
    depth: int
    plays: tuple[JudgedPlay, ...] = ()
    """After a roll, best first."""
    cube: JudgedCube | None = None
    """Before one."""
    trials: int = 0
    """If the figures are a rollout's. The depth is then that at which its plays were picked."""
    extra: Extra | None = None

    @property
    def took_long(self) -> bool:
        """Such findings are never replaced by a quick search."""
        return bool(self.trials) or self.depth > FIRST_DEPTH


@dataclass(frozen=True)
class Analysis:
    id: int
    """No table or exercise has the same."""
    person: int
    position: Transcript
    version: int = 0
    """Rises with each new question."""
    played: Steps | None = None
    """The play that the person asks about. Findings have it with these very steps."""
    findings: Findings | None = None
    work: Work | None = None
    share: float = 0.0
    """Of the work, done."""

    @property
    def match(self) -> Match:
        return self.position.match

    @property
    def is_busy(self) -> bool:
        return self.work is not None and self.work.is_long

    @property
    def extra(self) -> Extra | None:
        """The person's play, if long work left it out."""
        if (found := self.findings) is None or any(play.steps == self.played for play in found.plays):
            return None
        return found.extra if found.extra and found.extra.steps == self.played else None

    def with_findings(self, found: Findings | None) -> "Analysis":
        """A rollout that starts over counts only once it has caught up with the earlier one."""
        is_news = found and not (self.findings and found.trials < self.findings.trials)
        return replace(self, findings=found) if is_news else self

    def can_start(self, work: Work) -> bool:
        """Whether it would tell anything new."""
        found = self.findings
        if self.work or found is None:
            return not self.work and work is Work.SEARCH
        if work is Work.DEEPER:
            return found.depth < DEEPEST and not found.trials
        return work is Work.ROLLOUT and (found.trials < TRIALS or self.extra is not None)


def move_of(games: Sequence[FinishedGame], decision: int) -> tuple[Match, Steps | None]:
    """The state before a decision of the first game, if that is still there, and what was played."""
    for game in games:
        if game.review and decision < len(game.review.decisions):
            made, record = game.review.decisions[decision], game.transcript.game
            played = made.played.action.steps if isinstance(made.played.action, Play) else None
            return record.start.replay(record.actions[: made.index]), played
    raise Refusal(Cause.GONE)


class AnalysisOpened(Event):
    """It is not yet known to be no running game's, and has no findings."""

    analysis: Analysis


class AnalysisChanged(Event):
    analysis: Analysis


class PlayForbidden(Event):
    analysis: Analysis
    legs: tuple[tuple[int, int], ...]
    illegal: IllegalMove
