"""Composing the pages of the coach and practice."""

from functools import partial

from bot.chat.coach import exercise, leaks, topics
from bot.chat.kit import on
from bot.chat.kit.buttons import ListTopics, ShowCoach
from bot.chat.kit.draft import Draft
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.sources import Recipe, Sources
from bot.domain.jobs import FileReviewJob, SortJob, ZipReviewJob
from bot.views.board import exercise_view, practice_view
from bot.views.coach import Coaching
from bot.views.puzzle import puzzle_view
from bot.workers.pool import Lane


@on.slow_page
async def coach_page(given: Sources, page: ShowCoach) -> Recipe:
    """Unless a game is named: the one played last, or the other if only that has a leak to show."""
    mistakes, me = given.store.mistakes, given.reader.id
    played = await mistakes.variants(me)
    variants = [page.variant] if page.variant else played or [given.reader.setup.variant]
    coachings = [
        await given.pool.run(Lane.REQUEST, Coaching.of, v, await mistakes.recent(me, v)) for v in variants
    ]
    coaching = next((coaching for coaching in coachings if coaching.finding), coachings[0])
    if not coaching.finding and await given.store.jobs.count(me, SortJob, FileReviewJob, ZipReviewJob):
        return partial(leaks.still_sorting, given.reader)
    studies = await given.reviewed(coaching.example.game) if coaching.example else []
    due = await given.store.exercises.count_due(me, coaching.drill, given.now)
    return partial(leaks.coach, coaching, next(iter(studies), None), due, played, given.reader)


@on.slow_page
async def topics_page(given: Sources, page: ListTopics) -> Recipe:
    due = await given.store.exercises.due_by_topic(given.reader.id, given.now)
    return partial(topics.topics, due, given.reader)


@on.page
async def exercise_page(given: Sources, page: ExercisePage) -> Recipe:
    found = await given.store.exercises.find(page.exercise)
    if found is None or found.version != page.version or (found.answer and not found.verdict):
        return None
    shown, puzzle = exercise_view(found, given.reader), await puzzle_view(given.store, found.id)
    if not found.is_open:
        return partial(exercise.verdict, shown, puzzle, await practice_view(given.store, found, given.now))
    draft = Draft.read(await given.store.drafts.find(found.id, found.version))
    return given.with_app(partial(exercise.question, shown, puzzle, draft, page.menu), "exercise", found.id)
