"""Lessons and openings are exercises, with a progress of their own."""

from bot.actions import coach
from bot.actions.lessons import drill_opening, open_lesson
from bot.domain.clock import DAY
from bot.domain.coach import RETRY
from bot.domain.lessons.courses import COURSES
from bot.domain.lessons.lesson import written_play
from bot.domain.play.moves import move_of
from bot.domain.refusals import Cause
from engine.review.reviewer import weigh_again
from engine.rules.position import Variant
from tests.bot.actions.doing import ANNA, BORIS

SHORT = Variant.SHORT


def store(do):
    return do.core.database.archive()


async def answer(do, exercise_id, play=None):
    """Rightly, unless a play is given. Returns the exercise as it then is."""
    exercise = await store(do).exercises.find(exercise_id)
    move = written_play(exercise.match, play) if play else move_of(exercise.key.choices[-1].action)
    await do(coach.answer, ANNA, exercise.id, exercise.version, move)
    return await store(do).exercises.find(exercise_id)


async def test_both_courses_can_be_finished_and_leave_practice_empty(do):
    for variant, course in COURSES.items():
        for lesson in course:
            for _ in lesson.tasks:
                assert (await answer(do, await do(open_lesson, ANNA, variant, lesson.name))).is_right
                assert do.events == ["ExerciseEnded"]  # No job stands between an answer and its mark.
        assert (await store(do).lessons.progress(ANNA)).unfinished(variant) == []
        assert (await store(do).lessons.progress(BORIS)).unfinished(variant) == course
        assert await store(do).mistakes.recent(ANNA, variant) == []
    assert await do.refusal(coach.practise, ANNA) is Cause.NOTHING_TO_PRACTISE


async def test_only_doing_the_thing_moves_a_lesson_on(do):
    first = await do(open_lesson, ANNA, SHORT, "points")
    assert not (await answer(do, first, "13/9")).is_right
    await do(coach.give_up, ANNA, first)
    await answer(do, await do(open_lesson, ANNA, SHORT, "points", 2))
    assert await do(open_lesson, ANNA, SHORT, "points") == first
    assert (await answer(do, first, "6/5 8/5")).is_right
    second = await store(do).exercises.find(await do(open_lesson, ANNA, SHORT, "points"))
    assert second.assignment.task == 1
    assert await do.refusal(coach.give_up, BORIS, second.id) is Cause.NOT_YOURS


async def test_a_lesson_or_a_task_that_does_not_exist_is_refused(do):
    assert await do.refusal(open_lesson, ANNA, SHORT, "head") is Cause.GONE
    assert await do.refusal(open_lesson, ANNA, SHORT, "points", 5) is Cause.GONE


async def test_the_way_back_is_to_the_game_that_was_left_and_never_to_a_strangers(do):
    older, newer = await do.friends(), await do.friends()
    for named, back in (older.id, older.id), (0, newer.id), (999, newer.id):
        exercise = await store(do).exercises.find(await do(open_lesson, ANNA, SHORT, "dice", 0, named))
        assert exercise.assignment.table == back
    assert await do.table(older.id) == older


async def test_a_close_opening_play_is_right_and_a_missed_one_returns_first(do, judges):
    async def play(text):
        exercise = await answer(do, await do(drill_opening, ANNA, SHORT), text)
        verdict = weigh_again(judges(SHORT), exercise.match, exercise.key, exercise.answer)
        await do(coach.mark, exercise, verdict)
        return await store(do).exercises.find(exercise.id)

    close, missed = await play("13/11 6/5"), await play("13/9")
    assert close.is_right and close.due >= do.now + DAY and not missed.is_right
    assert await do(drill_opening, ANNA, SHORT) not in (close.id, missed.id)
    assert await do.refusal(coach.practise, ANNA) is Cause.NOTHING_TO_PRACTISE
    do.now += RETRY
    assert await do(drill_opening, ANNA, SHORT) == missed.id
    assert (await store(do).lessons.progress(ANNA)).openings_met(SHORT) == 3
