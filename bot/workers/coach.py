"""Making exercises, marking their answers, and sorting the mistakes of reviewed games."""

from bot.actions.coach import begin_from_review, carry_over, file_mistakes, keep, mark
from bot.actions.play.access import tables_in_view
from bot.domain.coach import (
    NEW,
    PRACTISED_FROM,
    Exercise,
    Mistake,
    Source,
    exercise_of,
    position_before,
    topic_of,
)
from bot.domain.jobs import AnswerJob, ExerciseJob, KeepJob, KeepMoveJob, SortJob
from bot.domain.play.moves import choice_of
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.domain.review.game import FinishedGame
from bot.workers.jobs import JobContext
from bot.workers.pool import Lane
from engine.match.match import Phase
from engine.notation.ids import read_id
from engine.review.leaks import sort_mistakes
from engine.review.reviewer import CONFIRMING_DEPTH, weigh_again, weigh_and_explain


async def from_review(context: JobContext, job: ExerciseJob | KeepMoveJob) -> None:
    games = await context.archive.games.with_reviews(job.game, whole_match=False)
    made = await context.pool.run(Lane.REQUEST, exercise_of, games, job.person, job.decision)
    await context.finish(keep if isinstance(job, KeepMoveJob) else begin_from_review, made)


async def keep_position(context: JobContext, job: KeepJob) -> None:
    match = read_id(job.position)
    assert match
    check_fair([match.position], await tables_in_view(context.archive, job.person))
    if match.phase is Phase.ROLL and not match.stakes.may_double:
        raise Refusal(Cause.NOTHING_TO_KEEP)
    judge = context.judges(match.terms.variant)
    key = await context.pool.run(Lane.LONG_REQUEST, weigh_and_explain, judge, match, None, CONFIRMING_DEPTH)
    await context.finish(keep, Exercise(0, job.person, Transcript.posing(match), key))


async def mark_answer(context: JobContext, job: AnswerJob) -> None:
    exercise, verdict = await context.archive.exercises.find(job.exercise), None
    if exercise and exercise.answer:
        judge, answer = context.judges(exercise.position.terms.variant), choice_of(exercise.answer)
        verdict = await context.pool.run(
            Lane.LONG_REQUEST, weigh_again, judge, exercise.match, exercise.key, answer
        )
    async with context.core.transaction() as tx:
        if (now := await tx.store.exercises.find(job.exercise)) != exercise and now and now.answer:
            return  # It was tried again meanwhile, and this job stays for the new answer.
        if await tx.store.jobs.finish(context.id) and now == exercise and exercise and verdict:
            await mark(tx, exercise, verdict)


async def sort(context: JobContext, job: SortJob) -> None:
    while True:
        async with context.core.transaction(synced=False) as tx:
            if (game_id := await tx.store.mistakes.unsorted(job.match)) is None:
                await tx.store.jobs.finish(context.id)
                return
        for game in await context.archive.games.with_reviews(game_id, whole_match=False):
            mistakes, practised = await context.pool.run(Lane.BACKGROUND, _sorted, game)
            async with context.core.transaction(synced=False) as tx:
                if await tx.store.games.find(game.id):
                    await carry_over(tx, game.id, practised)
                    await file_mistakes(tx, game.id, mistakes, practised)


def _sorted(game: FinishedGame) -> tuple[list[Mistake], list[Exercise]]:
    """The computer's are of no use. The costliest exercise is last, which practice serves first."""
    assert game.review
    moments, sides = list(game.transcript.game.moments()), [s for s in (0, 1) if not game.seats[s].level]
    mistakes, practised = [], []
    for number, heading in sort_mistakes(game.transcript.game, game.review, sides):
        made, topic = game.review.decisions[number], topic_of(heading.category, heading.theme)
        mistakes.append(Mistake(game.id, number, made.side, heading, made.loss))
        if made.mark >= PRACTISED_FROM:
            position, source = position_before(moments, made.index), Source(game.id, number, game.seats)
            practised.append(Exercise(0, 0, position, made, source, due=NEW, topic=topic))
    return mistakes, sorted(practised, key=lambda exercise: exercise.key.loss)
