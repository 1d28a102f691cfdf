"""Practice: serving what is due, and choosing what belongs to it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.actions.coach.exercises import begin, own_exercise
from bot.actions.core import Transaction
from bot.actions.review.reviews import own_game
from bot.domain import limits
from bot.domain.coach.exercise import Exercise
from bot.domain.coach.mistake import Mistake
from bot.domain.coach.practice import RETRY, Drill, Subject, days_until
from bot.domain.events import ExerciseDropped, ExerciseKept
from bot.domain.jobs import KeepJob, KeepMoveJob
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.notation.ids import write_id


async def practise(tx: Transaction, person: int, drill: Drill | None = None) -> int:
    """Returns the exercise that is served. It is put off, so that one left halfway makes way for the next."""
    exercise = await tx.store.exercises.next_due(person, drill, tx.now)
    if exercise is None:
        due = await tx.store.exercises.soonest(person, drill)
        if due is None:
            raise Refusal(Cause.NOTHING_TO_PRACTISE)
        raise Refusal(Cause.NOTHING_DUE, days=days_until(due, tx.now))
    await begin(tx, replace(exercise, due=tx.now + RETRY, is_drilled=drill is not None))
    return exercise.id


async def keep_position(tx: Transaction, person: int, position: Transcript) -> None:
    await _check_room(tx, person)
    await tx.queue(KeepJob(person, write_id(position.match)))


async def keep_move(tx: Transaction, person: int, game: int, decision: int) -> None:
    await own_game(tx, person, game)
    await _check_room(tx, person)
    await tx.queue(KeepMoveJob(person, game, decision))


async def keep(tx: Transaction, exercise: Exercise) -> None:
    """One that is in practice already stays as it is."""
    if len(exercise.key.choices) < 2:
        raise Refusal(Cause.NOTHING_TO_KEEP)
    known = await tx.store.exercises.like(exercise)
    if known is None:
        await tx.store.exercises.add(exercise.in_practice(Subject.KEPT), tx.now)
    elif known.due is None:
        await tx.store.exercises.save(known.in_practice(Subject.KEPT), tx.now)
    tx.emit(ExerciseKept(exercise.person, is_new=known is None or known.due is None))


async def drop(tx: Transaction, person: int, exercise_id: int) -> None:
    """Takes it out of practice."""
    await tx.store.exercises.save(exercise := (await own_exercise(tx, person, exercise_id)).dropped(), tx.now)
    tx.emit(ExerciseDropped(exercise))


async def file_mistakes(
    tx: Transaction, game_id: int, mistakes: Iterable[Mistake], exercises: Iterable[Exercise]
) -> None:
    """`exercises` are of both sides. Each goes to the person for whom its side counts, if there is one."""
    players = await tx.store.results.players_of(game_id)
    await tx.store.mistakes.save(game_id, mistakes)
    await tx.store.exercises.shelve_others(game_id, players)
    for exercise in exercises:
        if person := players.get(exercise.key.side):
            known = await tx.store.exercises.like(exercise := replace(exercise, person=person))
            if known is None:
                await tx.store.exercises.add(exercise, tx.now)
            elif known.shelved is not None or known.topic is None:
                await tx.store.exercises.save(known.in_practice(exercise.topic), tx.now)


async def _check_room(tx: Transaction, person: int) -> None:
    if await tx.store.jobs.count(person, KeepJob, KeepMoveJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    if await tx.store.exercises.count_kept(person) >= limits.KEPT_POSITIONS:
        raise Refusal(Cause.TOO_MANY_KEPT, most=limits.KEPT_POSITIONS)
