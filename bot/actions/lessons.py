"""Taking lessons and drilling openings. Each position is an exercise, and is answered like any other."""

from dataclasses import replace

from bot.actions import coach
from bot.actions.core import Transaction
from bot.domain.coach import Assignment, Drill, Exercise, Subject
from bot.domain.events import Event, ExerciseEnded
from bot.domain.lessons.courses import COURSES, CourseOffered, assigned_lesson, lesson_named
from bot.domain.lessons.openings import count_openings, opening_exercise
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.rules.position import Variant


async def open_lesson(
    tx: Transaction, person: int, variant: Variant, name: str, task: int | None = None, table: int = 0
) -> int:
    """Returns the exercise. Without a task the lesson goes on where it was left, or begins again."""
    lesson = lesson_named(variant, name)
    if lesson is None or (task or 0) >= len(lesson.tasks):
        raise Refusal(Cause.GONE)
    if task is None:
        progress = await tx.store.lessons.progress(person)
        task = 0 if progress.is_finished(lesson) else progress.done(lesson)
    given, assignment = lesson.tasks[task], Assignment(name, task, await _way_back(tx, person, table))
    exercise = Exercise(0, person, Transcript.posing(given.match), given.key, assignment=assignment)
    if known := await tx.store.exercises.assigned(person, variant, assignment):
        exercise = replace(exercise, id=known.id, version=known.version)
    else:
        exercise = await tx.store.exercises.add(exercise, tx.now)
    await coach.begin(tx, exercise)
    return exercise.id


async def drill_opening(tx: Transaction, person: int, variant: Variant) -> int:
    """Returns the exercise: an opening that is due again, or else the next new one."""
    drill = Drill(variant, Subject.OPENINGS)
    waiting = await tx.store.exercises.next_due(person, drill, tx.now)
    met = (await tx.store.lessons.progress(person)).openings_met(variant)
    if met < count_openings(variant) and (waiting is None or (waiting.due or 0) > tx.now):
        await tx.store.exercises.add(opening_exercise(variant, met, person), tx.now)
        await tx.store.lessons.save(person, variant, Subject.OPENINGS, met + 1)
    return await coach.practise(tx, person, drill)


async def offer_course(tx: Transaction, table: Table) -> None:
    """Once, to those who have neither finished a game nor done a task, unless a clock would run meanwhile."""
    variant = table.terms.variant
    for person in () if table.timer.is_on else table.people:
        is_new = not (await tx.store.people.get(person)).has_played
        if is_new and not (await tx.store.lessons.progress(person)).counts:
            await tx.store.lessons.save(person, variant, COURSES[variant][0].name, 0)
            tx.emit(CourseOffered(person, variant, table.id))


async def count_tasks(tx: Transaction, event: Event) -> None:
    """A subscriber. A lesson's tasks count in their order."""
    if isinstance(event, ExerciseEnded) and event.exercise.is_right:
        person, given, lesson = (
            event.exercise.person,
            event.exercise.assignment,
            assigned_lesson(event.exercise),
        )
        if given and lesson and (await tx.store.lessons.progress(person)).done(lesson) == given.task:
            await tx.store.lessons.save(person, lesson.variant, lesson.name, given.task + 1)


async def _way_back(tx: Transaction, person: int, table: int) -> int | None:
    """The game that they left for the lesson. Unless they name it, the newest that waits for them."""
    running = await tx.store.tables.running(person)
    likeliest = max(running, key=lambda each: (each.id == table, each.decider == person), default=None)
    return likeliest.id if likeliest else None
