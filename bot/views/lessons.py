"""A lesson's task in words."""

from dataclasses import dataclass

from bot.domain.coach import Exercise
from bot.domain.lessons.courses import assigned_lesson
from bot.domain.lessons.lesson import Lesson
from bot.domain.person import Person
from bot.views.viewpoint import long_points
from bot.words import Words


@dataclass(frozen=True)
class TaskView:
    reader: Person
    lesson: Lesson
    number: int
    """From 0."""
    table: int
    """The game to go back to, or 0."""

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.tasks) - 1

    @property
    def title(self) -> str:
        return self._text("title")

    @property
    def place(self) -> str:
        return Words(self.reader.language)("share-done", done=self.number + 1, count=len(self.lesson.tasks))

    @property
    def idea(self) -> str:
        return self._text("idea")

    @property
    def asked(self) -> str:
        return self._text(f"ask-{self.number + 1}")

    @property
    def explained(self) -> str:
        return self._text(f"done-{self.number + 1}")

    def _text(self, part: str) -> str:
        return Words(self.reader.language)(self.lesson.text, part=part, **long_points(self.reader))


def task_view(exercise: Exercise, reader: Person) -> TaskView | None:
    """None for an exercise that is no lesson's."""
    given, lesson = exercise.assignment, assigned_lesson(exercise)
    return TaskView(reader, lesson, given.task, given.table or 0) if given and lesson else None
