"""A lesson: an idea, and a few positions in which to do the thing."""

from dataclasses import dataclass
from functools import cached_property

from bot.domain.coach import Drill, Subject
from engine.match.actions import Cube, Play
from engine.match.match import Match
from engine.notation.plays import read_legs, readings
from engine.notation.typed import read_position
from engine.review.principles import Principle
from engine.review.themes import THEMES
from engine.review.verdicts import Alternative, Decision, Kind
from engine.rules.position import Variant
from engine.rules.steps import Rule

_CUBE_ANSWERS = {"roll": None, "double": Cube.DOUBLE, "take": Cube.TAKE, "drop": Cube.DROP}


@dataclass(frozen=True)
class Task:
    """Written as a person would type it, and so in long nardy with point 1 for the head."""

    variant: Variant
    position: str
    """The learner's checkers come first."""
    answers: tuple[str, ...]
    is_judged: bool
    """Its answer is the best choice there, and not merely one that does what is asked."""

    @cached_property
    def match(self) -> Match:
        match = read_position(self.position, self.variant, ascending=True)
        return match.after(Cube.DOUBLE) if self.answers[0] in ("take", "drop") else match

    @cached_property
    def key(self) -> Decision:
        """It lists the right answers alone, and has no figures."""
        match = self.match
        choices = tuple(Alternative(self._action(answer), 0.0, 0.0) for answer in self.answers)
        kind = Kind.PLAY if match.dice else Kind.DOUBLE if match.decider == match.mover else Kind.ANSWER
        return Decision(0, match.decider, kind, choices[0], choices, counted=False)

    def _action(self, answer: str) -> Play | Cube | None:
        if not self.match.dice:
            return _CUBE_ANSWERS[answer]
        return written_play(self.match, answer, ascending=self.variant.is_long)


@dataclass(frozen=True)
class Lesson:
    variant: Variant
    name: str
    """Progress and buttons hold it, so it never changes."""
    rules: tuple[Rule, ...]
    """The refusals that lead to it."""
    principles: tuple[Principle, ...]
    """Likewise the explanations. The first says which of a person's own mistakes it leads to."""
    tasks: tuple[Task, ...]

    @property
    def text(self) -> str:
        """The key of its words."""
        return f"lesson-{self.variant}-{self.name}"

    @property
    def drill(self) -> Drill | None:
        """The cube's principles have no theme."""
        return Drill(self.variant, THEMES.get(self.principles[0], Subject.CUBE)) if self.principles else None


def written_play(match: Match, text: str, ascending: bool = False) -> Play:
    """Of several ways to make it, the one that hits least."""
    whole = (turn for turn in readings(match.turn, read_legs(text, ascending)) if not turn.steps_left)
    return Play(next(whole).steps)
