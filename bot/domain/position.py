"""Any position that a person asks about: what it is played for, and what has been found out about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.domain.events import Event
from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame, reviewed_decision
from engine.analysis import JudgedCube, JudgedPlay
from engine.match.actions import Cube, Play
from engine.match.match import Match, Phase, Score
from engine.match.terms import Scoring, Terms, usual_scoring
from engine.rollout import FULL, LONGER_LOOK, Ending
from engine.rules.position import Position, Variant
from engine.rules.turn import Dice, IllegalMove, Steps
from engine.search.decisions import DEEPEST

FIRST_DEPTH = 2


@dataclass(frozen=True)
class Conditions:
    scoring: Scoring
    koks: bool
    length: int
    score: Score
    crawford: bool
    cube: int
    owner: int | None

    @classmethod
    def of(cls, match: Match) -> Self:
        terms = match.terms
        return cls(
            terms.scoring, terms.koks, terms.length, match.score, match.crawford, match.cube, match.cube_owner
        )

    @property
    def can_be_crawford(self) -> bool:
        """The same in both games."""
        return Terms(Variant.SHORT, self.scoring, self.length).can_be_crawford(self.score)

    def settled(self) -> Self:
        """The nearest that a match can have: a single game has no score, and Crawford centres the cube."""
        first, second = (max(min(points, self.length - 1), 0) for points in self.score)
        cut = replace(self, score=(first, second))
        crawford = self.crawford and cut.can_be_crawford
        if self.scoring is Scoring.CUBE and not crawford and self.cube > 1 and self.owner is not None:
            return replace(cut, crawford=False)
        return replace(cut, crawford=crawford, cube=1, owner=None)

    def applied_to(self, match: Match) -> Match:
        """A double that these no longer allow is taken back."""
        given = self.settled()
        terms = replace(
            match.terms,
            scoring=given.scoring,
            length=given.length,
            koks=given.koks,
            jacoby_rule=match.terms.jacoby_rule and given.scoring is Scoring.CUBE and not given.length,
        )
        match = replace(
            match,
            terms=terms,
            score=given.score,
            crawford=given.crawford,
            cube=given.cube,
            cube_owner=given.owner,
        )
        return with_roll(match, None) if match.phase is Phase.ANSWER and not match.stakes.has_cube else match


def opening_question(variant: Variant) -> Match:
    terms = Terms(variant, usual_scoring(variant))
    return Match(terms, Position.start(variant), phase=Phase.ROLL)


def with_roll(match: Match, dice: Dice | None) -> Match:
    """A roll after a double follows a take."""
    if dice and match.phase is Phase.ANSWER:
        match = match.after(Cube.TAKE)
    return replace(match, dice=dice, phase=Phase.PLAY if dice else Phase.ROLL)


def with_other_side_on_roll(match: Match) -> Match:
    return with_roll(replace(match, position=match.position.turned, mover=1 - match.mover), None)


class Work(StrEnum):
    SEARCH = "search"
    DEEPER = "deeper"
    LOOK = "look"
    ROLLOUT = "rollout"

    @property
    def is_long(self) -> bool:
        return self is not Work.SEARCH


ROLLOUTS = {Work.LOOK: LONGER_LOOK, Work.ROLLOUT: FULL}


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
    turns: int | None = None
    """Of each trial, in a longer look."""
    ending: Ending | None = None
    """Of a rollout that was not stopped."""
    extra: Extra | None = None

    @property
    def work(self) -> Work:
        """The kind that found them."""
        if self.trials:
            return Work.LOOK if self.turns else Work.ROLLOUT
        return Work.DEEPER if self.depth > FIRST_DEPTH else Work.SEARCH

    @property
    def took_long(self) -> bool:
        """Such findings are never replaced by a quick search."""
        return self.work.is_long

    def can_replace(self, earlier: "Findings") -> bool:
        """A rollout that follows another counts only once it tells as much."""
        enough = earlier.trials if self.work is earlier.work else min(earlier.trials, FULL.least_trials)
        return self.ending is not None or self.trials >= enough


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
        is_news = found and (not self.findings or found.can_replace(self.findings))
        return replace(self, findings=found) if is_news else self

    def can_start(self, work: Work) -> bool:
        """Whether it would tell anything new."""
        found = self.findings
        if self.work or found is None:
            return not self.work and work is Work.SEARCH
        if work is Work.DEEPER:
            return found.depth < DEEPEST and not found.trials
        if work is found.work and work in ROLLOUTS:
            return not found.ending or self.extra is not None
        return work in ROLLOUTS and found.work is not Work.ROLLOUT


def question_at(games: Sequence[FinishedGame], decision: int) -> tuple[Match, Steps | None]:
    """The state before a reviewed decision, and what was played."""
    game, made = reviewed_decision(games, decision)
    record, played = game.transcript.game, made.played.action
    before = record.start.replay(record.actions[: made.index])
    return before, played.steps if isinstance(played, Play) else None


class AnalysisOpened(Event):
    """It is not yet known to be no running game's, and has no findings."""

    analysis: Analysis


class AnalysisChanged(Event):
    analysis: Analysis


class PlayForbidden(Event):
    analysis: Analysis
    legs: tuple[tuple[int, int], ...]
    illegal: IllegalMove
