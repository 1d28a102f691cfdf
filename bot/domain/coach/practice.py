"""What is practised, and when each exercise returns."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from math import ceil

from fsrs import Card, Rating, Scheduler, State

from bot.domain.clock import DAY, MINUTE
from engine.review.themes import Category, Theme
from engine.review.verdicts import Mark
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
