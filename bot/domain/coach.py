"""Mistakes, the exercises that are made of them, and when each of those returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from math import ceil

from fsrs import Card, Rating, Scheduler, State

from bot.domain.clock import DAY, MINUTE
from bot.domain.play.moves import Move, choice_of
from bot.domain.play.table import Seats
from bot.domain.play.transcript import Transcript
from bot.domain.review.game import FinishedGame, reviewed_decision
from engine.match.actions import Action, Play
from engine.match.match import Match
from engine.match.record import Game
from engine.review.leaks import Heading
from engine.review.reviewer import outcome_of
from engine.review.themes import Category, Theme
from engine.review.verdicts import MARK_FROM, Alternative, Decision, Mark
from engine.rules.position import Variant

PRACTISED_FROM = Mark.MISTAKE
NEW = 0.0
"""The due time of an exercise that has never been served."""
RETRY = 10 * MINUTE
"""The wait of one that was missed or left. It is served sooner if nothing else is due."""

_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Subject(StrEnum):
    """The topics that are no theme of checker play."""

    CUBE = "cube"
    """All its mistakes together: in a drill of missed doubles the answer would always be to double."""
    KEPT = "kept"
    OPENINGS = "openings"
    """The opening trainer's, which are no mistakes of one's own, and are served only when asked for."""


Topic = Theme | Subject
TOPICS: dict[str, Topic] = {topic.value: topic for topic in (*Theme, *Subject)}


def topic_of(category: Category, theme: Theme) -> Topic:
    return theme if category is Category.CHECKER_PLAY else Subject.CUBE


@dataclass(frozen=True)
class Drill:
    """Practice in one topic of one game."""

    variant: Variant
    topic: Topic


@dataclass(frozen=True)
class Memory:
    """How well an exercise is known, in the terms of FSRS."""

    stability: float
    difficulty: float
    tested: float


def after_test(memory: Memory | None, is_right: bool, now: float) -> tuple[Memory, float]:
    """With the time at which the exercise is due again."""
    card = Card(card_id=0)
    if memory:
        tested = datetime.fromtimestamp(memory.tested, UTC)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last_review=tested)
    rating = Rating.Good if is_right else Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(now, UTC))
    assert card.stability and card.difficulty
    return Memory(card.stability, card.difficulty, now), card.due.timestamp() if is_right else now + RETRY


def days_until(due: float, now: float) -> int:
    """Nought for an exercise that can be served now."""
    return ceil((due - now) / DAY) if due > now + RETRY else 0


@dataclass(frozen=True)
class Mistake:
    """A marked decision of a finished game, sorted by its kind."""

    game: int
    decision: int
    """Its number in that game's review."""
    side: int
    heading: Heading
    loss: float


@dataclass(frozen=True)
class Source:
    """The decision of a review that an exercise was made from."""

    game: int
    decision: int
    seats: Seats


@dataclass(frozen=True)
class Assignment:
    """The task of a lesson that an exercise sets."""

    lesson: str
    task: int
    table: int | None = None
    """The game that was left for it."""


@dataclass(frozen=True)
class Exercise:
    """One decision, with the key by which an answer is marked."""

    id: int
    """No table has the same."""
    person: int
    position: Transcript
    key: Decision
    source: Source | None = None
    version: int = 0
    """Rises with each attempt."""
    is_open: bool = False
    answer: Move | None = None
    verdict: Decision | None = None
    """The key, with the answer as its played choice."""
    due: float | None = None
    """When practice is to serve it. None for one that is not practised."""
    shelved: float | None = None
    """Its due time, put aside while its side of an upload is not the person's."""
    topic: Topic | None = None
    """None until it has been in practice. With one, and neither due nor shelved, it was dropped."""
    memory: Memory | None = None
    is_drilled: bool = False
    """It was last served for its topic, in which practice is to go on."""
    assignment: Assignment | None = None

    @property
    def match(self) -> Match:
        return self.position.match

    @property
    def is_right(self) -> bool:
        return self.verdict is not None and not self.verdict.mark

    def marked_by_key(self, move: Move) -> Decision:
        """For a key that lists all the right answers, and has no figures for the others."""
        outcome = outcome_of(self.match, action := choice_of(move))
        is_listed = any(outcome_of(self.match, each.action) == outcome for each in self.key.choices)
        return replace(self.key, played=Alternative(action, 0.0 if is_listed else MARK_FROM[-1], 0.0))

    def begun(self) -> "Exercise":
        return replace(self, version=self.version + 1, is_open=True, answer=None, verdict=None)

    @property
    def drill(self) -> Drill | None:
        return Drill(self.position.terms.variant, self.topic) if self.is_drilled and self.topic else None

    def in_practice(self, topic: Topic | None) -> "Exercise":
        """With the schedule that it has, or had."""
        return replace(self, topic=topic, due=self.due or self.shelved or NEW, shelved=None)

    def dropped(self) -> "Exercise":
        return replace(self, due=None, shelved=None, memory=None)

    def tested(self, is_right: bool, now: float) -> "Exercise":
        """To be right again before it is due proves nothing new."""
        if self.due is None or (is_right and days_until(self.due, now)):
            return self
        memory, due = after_test(self.memory, is_right, now)
        return replace(self, memory=memory, due=due)


def exercise_of(games: Sequence[FinishedGame], person: int, decision: int) -> Exercise:
    game, key = reviewed_decision(games, decision)
    position = position_before(list(game.transcript.game.moments()), key.index)
    return Exercise(0, person, position, key, Source(game.id, decision, game.seats))


def position_before(moments: Sequence[tuple[Match, Action]], index: int) -> Transcript:
    """The state before an action, with only as much history as shows the last play."""
    plays = [at for at in range(index) if isinstance(moments[at][1], Play)]
    first = plays[-1] if plays else 0
    start = moments[first][0]
    actions = (*(start.arrangement if plays else ()), *(action for _, action in moments[first:index]))
    return Transcript.of(Game(start.terms, start.score, start.crawford, actions))
