"""Each game's course, in the order of its files, and how far a person has come in it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.domain.coach import Drill, Exercise, Subject
from bot.domain.events import Event
from bot.domain.lessons.lesson import Lesson, Task
from engine.review.principles import Principle
from engine.rules.position import Variant
from engine.rules.steps import Rule

FOLDER = Path(__file__).parent


def _read(variant: Variant, path: Path) -> Lesson:
    given = tomllib.loads(path.read_text(encoding="utf-8"))
    return Lesson(
        variant,
        path.stem.partition("-")[2],
        tuple(Rule[name] for name in given.get("rules", ())),
        tuple(map(Principle, given.get("principles", ()))),
        tuple(
            Task(variant, task["position"], tuple(task.get("answers") or [task["best"]]), "best" in task)
            for task in given["task"]
        ),
    )


COURSES = {
    variant: [_read(variant, path) for path in sorted((FOLDER / variant).glob("*.toml"))]
    for variant in Variant
}


def lesson_named(variant: Variant, name: str) -> Lesson | None:
    return next((lesson for lesson in COURSES[variant] if lesson.name == name), None)


def assigned_lesson(exercise: Exercise) -> Lesson | None:
    given = exercise.assignment
    return lesson_named(exercise.position.terms.variant, given.lesson) if given else None


def lesson_on(variant: Variant, matter: Rule | Principle) -> Lesson | None:
    return next((each for each in COURSES[variant] if matter in (*each.rules, *each.principles)), None)


def lesson_for(drill: Drill) -> Lesson | None:
    """The first on a kind of mistake."""
    return next((lesson for lesson in COURSES[drill.variant] if lesson.drill == drill), None)


@dataclass(frozen=True)
class CourseProgress:
    counts: Mapping[tuple[Variant, str], int] = field(default_factory=dict)
    """The tasks done in each lesson, and under `Subject.OPENINGS` the openings met."""

    def done(self, lesson: Lesson) -> int:
        return self.counts.get((lesson.variant, lesson.name), 0)

    def is_finished(self, lesson: Lesson) -> bool:
        return self.done(lesson) >= len(lesson.tasks)

    def unfinished(self, variant: Variant) -> list[Lesson]:
        return [lesson for lesson in COURSES[variant] if not self.is_finished(lesson)]

    def after(self, lesson: Lesson) -> Lesson | None:
        """The next that is unfinished, or else one that was passed over."""
        course, left = COURSES[lesson.variant], self.unfinished(lesson.variant)
        later = [each for each in left if course.index(each) > course.index(lesson)]
        return next(iter(later or left), None)

    def openings_met(self, variant: Variant) -> int:
        return self.counts.get((variant, Subject.OPENINGS), 0)


class CourseOffered(Event):
    """To a newcomer, at their first table."""

    person: int
    variant: Variant
    table: int
