"""The courses, and the ways into a lesson."""

from functools import partial

from bot.actions import lessons
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Command, Gathered, Place, Reply, Report
from bot.dialogs.dialog import Choice, Dialog
from bot.domain.lessons.courses import COURSES, CourseOffered, CourseProgress, lesson_on
from bot.domain.lessons.lesson import Lesson
from bot.domain.lessons.openings import count_openings
from bot.views.board import BoardView, ExerciseView
from bot.views.play.table import TableView
from bot.words import Words
from engine.review.principles import Principle
from engine.rules.position import Variant
from engine.rules.steps import Rule


class ShowCourse(Report, code="course"):
    variant: Variant

    turns_in_place = True

    async def gather(self, given: Archive) -> Gathered:
        return partial(course, self.variant, await given.store.lessons.progress(given.reader.id), given.words)


class OpenLesson(Command, code="lesson"):
    variant: Variant
    lesson: str
    table: Count = 0
    """The game to come back to."""
    task: Count | None = None

    async def run(self, me: Actor) -> Reply:
        exercise = await lessons.open_lesson(me.tx, me.id, self.variant, self.lesson, self.task, self.table)
        return Reply(Place("exercise", exercise))


class DrillOpenings(Command, code="openings"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("exercise", await lessons.drill_opening(me.tx, me.id, self.variant)))


def course(variant: Variant, progress: CourseProgress, words: Words) -> Dialog:
    left, count = progress.unfinished(variant), len(COURSES[variant])

    def entry(number: int, lesson: Lesson) -> Choice:
        label = f"{number}. {title_of_lesson(lesson, words)}"
        done = words("share-done", done=progress.done(lesson), count=len(lesson.tasks))
        return OpenLesson(variant, lesson.name).choice(
            f"✓ {label}" if progress.is_finished(lesson) else label,
            "primary" if [lesson] == left[:1] else None,
            done,
        )

    rows = [
        *([entry(number, lesson)] for number, lesson in enumerate(COURSES[variant], 1)),
        [to_openings(variant, progress, words)],
        [ShowCourse(variant.other).choice(words("course-title", variant=variant.other))],
    ]
    heading = words("heading", text=words("course-title", variant=variant))
    return Dialog([heading, words("course", done=count - len(left), count=count)], rows)


def course_offer(offer: CourseOffered, words: Words) -> tuple[str, Choice]:
    """A line and a link, so that it need not be answered."""
    first = OpenLesson(offer.variant, COURSES[offer.variant][0].name, offer.table)
    return words("course-offer", variant=offer.variant), first.choice(words("key-start-course"))


def title_of_lesson(lesson: Lesson, words: Words) -> str:
    return words(lesson.text, part="title")


def to_course(variant: Variant, words: Words) -> Choice:
    return ShowCourse(variant).choice(words("key-lessons"), detail=words("variant", variant=variant))


def to_openings(variant: Variant, progress: CourseProgress, words: Words) -> Choice:
    met = words("share-done", done=progress.openings_met(variant), count=count_openings(variant))
    return DrillOpenings(variant).choice(words("key-openings"), detail=met)


def to_lesson(
    matter: Rule | Principle | None, variant: Variant, words: Words, table: int = 0
) -> Choice | None:
    return lesson_link(lesson_on(variant, matter) if matter else None, words, table)


def lesson_link(lesson: Lesson | None, words: Words, table: int = 0) -> Choice | None:
    """To its beginning, where its idea is."""
    if lesson is None:
        return None
    label = words("key-lesson", title=title_of_lesson(lesson, words))
    return OpenLesson(lesson.variant, lesson.name, table, 0).choice(label)


def to_rule(rule: Rule | None, board: BoardView) -> Choice | None:
    """The lesson on a rule that a move has broken, unless that was in a lesson."""
    if isinstance(board, ExerciseView) and board.task:
        return None
    table = board.id if isinstance(board, TableView) else 0
    return to_lesson(rule, board.match.terms.variant, board.words, table)
