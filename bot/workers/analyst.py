"""Single decisions: an exercise to set, an answer to mark."""

from functools import partial

from bot.actions.coach import exercises
from bot.actions.core import Core
from bot.domain.coach.exercise import exercise_of
from bot.domain.jobs import AnswerJob, ExerciseJob
from bot.domain.play.moves import choice_of
from bot.workers.threads import LATER, Thread
from engine.review.reviewer import weigh_again
from nets.judges import Judges


class Analyst:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._thread = Thread("analyst", LATER)

    async def set_exercise(self, job_id: int, job: ExerciseJob) -> None:
        games = await self._core.database.archive().games.with_reviews(job.game, whole_match=False)
        made = await self._thread.run(partial(exercise_of, games, job.person, job.decision))
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                await exercises.begin_from_review(tx, made)

    async def mark_answer(self, job_id: int, job: AnswerJob) -> None:
        exercise, verdict = await self._core.database.archive().exercises.find(job.exercise), None
        if exercise and exercise.answer:
            judge, answer = self._judges(exercise.position.terms.variant), choice_of(exercise.answer)
            verdict = await self._thread.run(
                partial(weigh_again, judge, exercise.match, exercise.key, answer)
            )
        async with self._core.transaction() as tx:
            if (now := await tx.store.exercises.find(job.exercise)) != exercise and now and now.answer:
                return  # It was tried again meanwhile, and this job stays for the new answer.
            if await tx.store.jobs.finish(job_id) and now == exercise and exercise and verdict:
                await exercises.mark(tx, exercise, verdict)
