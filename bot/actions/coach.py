"""Exercises: answering one, serving what is due, and choosing what belongs to practice."""

import math
from collections.abc import Iterable
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.review.reviews import own_game
from bot.domain import limits
from bot.domain.coach import RETRY, Drill, Exercise, Mistake, Subject, days_until
from bot.domain.events import ExerciseBegun, ExerciseDropped, ExerciseEnded, ExerciseKept
from bot.domain.jobs import AnswerJob, ExerciseJob, KeepJob, KeepMoveJob
from bot.domain.play.moves import Move, check_move
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Play
from engine.notation.ids import write_id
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
    exercise = replace(exercise, is_open=False, answer=move)
    if exercise.assignment:
        await mark(tx, exercise, exercise.marked_by_key(move))
    else:
        await tx.store.exercises.save(exercise, tx.now)
        await tx.queue(AnswerJob(person, exercise_id))


async def give_up(tx: Transaction, person: int, exercise_id: int) -> None:
    """A lesson keeps its answer back after a wrong one, and so can be asked for it then too."""
    if not (exercise := await own_exercise(tx, person, exercise_id)).is_open and not exercise.assignment:
        raise Refusal(Cause.EXERCISE_OVER)
    exercise = replace(exercise, is_open=False, answer=None, verdict=None).tested(False, tx.now)
    await tx.store.exercises.save(exercise, tx.now)
    tx.emit(ExerciseEnded(exercise))


async def mark(tx: Transaction, exercise: Exercise, verdict: Decision) -> None:
    exercise = replace(exercise, verdict=verdict).tested(not verdict.mark, tx.now)
    await tx.store.exercises.save(exercise, tx.now)
    tx.emit(ExerciseEnded(exercise))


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


async def carry_over(tx: Transaction, game_id: int, exercises: Iterable[Exercise]) -> None:
    """Carries practice over to the copy of a game that counts.

    An exercise that another copy has too is shelved with that one's schedule, from where filing takes it.
    """
    players = await tx.store.results.players_of(game_id)
    found = [
        await tx.store.exercises.find(twin) for twin in await tx.store.library.exercises_of_copies(game_id)
    ]
    twins = {_question(twin): twin for twin in sorted(filter(None, found), key=_tested)}
    for made in exercises if twins else ():
        exercise = replace(made, person=players.get(made.key.side, 0))
        if (twin := twins.get(_question(exercise))) is None:
            continue
        # One that was kept by hand stays in practice with its own copy.
        due = None if twin.topic is Subject.KEPT else twin.shelved if twin.due is None else twin.due
        known = await tx.store.exercises.like(exercise)
        carried = replace(known or exercise, due=None, shelved=due, memory=twin.memory, topic=made.topic)
        if known is None:
            await tx.store.exercises.add(carried, tx.now)
        elif known.topic is not Subject.KEPT and _tested(twin) > _tested(known):
            await tx.store.exercises.save(carried, tx.now)


async def _check_room(tx: Transaction, person: int) -> None:
    if await tx.store.jobs.count(person, KeepJob, KeepMoveJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    if await tx.store.exercises.count_kept(person) >= limits.KEPT_POSITIONS:
        raise Refusal(Cause.TOO_MANY_KEPT, most=limits.KEPT_POSITIONS)


def _question(exercise: Exercise) -> tuple[object, ...]:
    match = exercise.match
    return exercise.person, match.position, match.phase, frozenset(match.dice or ())


def _tested(exercise: Exercise) -> float:
    """One that was dropped is the last word."""
    if exercise.topic and exercise.due is None and exercise.shelved is None:
        return math.inf
    return exercise.memory.tested if exercise.memory else 0
