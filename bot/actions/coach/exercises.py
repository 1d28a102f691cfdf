"""Beginning an exercise, and answering it."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.review.reviews import own_game
from bot.domain import limits
from bot.domain.coach.exercise import Exercise
from bot.domain.events import ExerciseBegun, ExerciseEnded
from bot.domain.jobs import AnswerJob, ExerciseJob
from bot.domain.play.moves import Move, check_move
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Play
from engine.review.verdicts import Decision


async def try_again(tx: Transaction, person: int, game: int, decision: int) -> None:
    await own_game(tx, person, game)
    if await tx.store.jobs.count(person, ExerciseJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    await tx.queue(ExerciseJob(person, game, decision))


async def begin_from_review(tx: Transaction, made: Exercise) -> int:
    """A decision that is an exercise already keeps its schedule."""
    assert made.source
    known = await tx.store.exercises.made_from(made.person, made.source.game, made.source.decision)
    await begin(tx, exercise := known or await tx.store.exercises.add(made, tx.now))
    return exercise.id


async def begin(tx: Transaction, exercise: Exercise) -> None:
    await tx.store.exercises.save(exercise := exercise.begun(), tx.now)
    tx.emit(ExerciseBegun(exercise))


async def own_exercise(tx: Transaction, person: int, exercise_id: int) -> Exercise:
    exercise = await tx.store.exercises.find(exercise_id)
    if exercise is None or exercise.person != person:
        raise Refusal(Cause.NOT_YOURS if exercise else Cause.GONE)
    return exercise


async def open_exercise(
    tx: Transaction, person: int, exercise_id: int, version: int | None = None
) -> Exercise:
    """One that waits for their answer, and is at `version` if that is given."""
    exercise = await own_exercise(tx, person, exercise_id)
    if not exercise.is_open:
        raise Refusal(Cause.EXERCISE_OVER)
    if version not in (None, exercise.version):
        raise Refusal(Cause.STALE)
    return exercise


async def answer(tx: Transaction, person: int, exercise_id: int, version: int, move: Move) -> None:
    exercise = await open_exercise(tx, person, exercise_id, version)
    check_move(exercise.match, move)
    if isinstance(move, Play):
        exercise.match.after(move)  # Raises for an illegal one.
    await tx.store.exercises.save(replace(exercise, is_open=False, answer=move), tx.now)
    await tx.queue(AnswerJob(person, exercise_id))


async def give_up(tx: Transaction, person: int, exercise_id: int) -> None:
    exercise = replace(await open_exercise(tx, person, exercise_id), is_open=False).tested(False, tx.now)
    await tx.store.exercises.save(exercise, tx.now)
    tx.emit(ExerciseEnded(exercise))


async def mark(tx: Transaction, exercise: Exercise, verdict: Decision) -> None:
    exercise = replace(exercise, verdict=verdict).tested(not verdict.mark, tx.now)
    await tx.store.exercises.save(exercise, tx.now)
    tx.emit(ExerciseEnded(exercise))
