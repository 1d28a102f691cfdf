"""Trying the day's puzzle. An attempt is an exercise, and is answered like any other."""

from dataclasses import replace

from bot.actions import coach
from bot.actions.core import Transaction
from bot.domain.coach import Exercise
from bot.domain.events import Event, ExerciseEnded
from bot.domain.jobs import PuzzleJob
from bot.domain.puzzle import Attempt, Puzzle, day_of
from engine.rules.position import Variant

NOBODY = 0


async def todays_puzzle(tx: Transaction, variant: Variant, person: int = NOBODY) -> Puzzle | None:
    """None if it has yet to be found. PuzzleFound then follows, and the attempt of `person` begins."""
    puzzle = await tx.store.puzzles.find(day := day_of(tx.now), variant)
    if puzzle is None:
        await tx.queue(PuzzleJob(person, day, variant))
    return puzzle


async def open_puzzle(tx: Transaction, person: int, variant: Variant) -> int:
    """Returns the exercise of their attempt, or nought while the puzzle has yet to be found."""
    puzzle = await todays_puzzle(tx, variant, person)
    return await begin_attempt(tx, person, puzzle) if puzzle else 0


async def begin_attempt(tx: Transaction, person: int, puzzle: Puzzle) -> int:
    if attempt := await tx.store.puzzles.attempt(person, puzzle.day, puzzle.variant):
        return attempt.exercise
    exercise = await tx.store.exercises.add(Exercise(0, person, puzzle.position, puzzle.key), tx.now)
    streak = await _streak_before(tx, person, puzzle)
    await tx.store.puzzles.save_attempt(
        Attempt(person, puzzle.day, puzzle.variant, exercise.id, None, streak)
    )
    await coach.begin(tx, exercise)
    return exercise.id


async def count_attempts(tx: Transaction, event: Event) -> None:
    """A subscriber. Only a person's first answer counts."""
    if isinstance(event, ExerciseEnded):
        attempt, verdict = await tx.store.puzzles.attempt_by(event.exercise.id), event.exercise.verdict
        if attempt and attempt.is_solved is None:
            await _count(tx, attempt, verdict is not None and not verdict.mark)


async def _count(tx: Transaction, attempt: Attempt, is_solved: bool) -> None:
    puzzles = tx.store.puzzles
    puzzle = await puzzles.find(attempt.day, attempt.variant)
    assert puzzle
    streak = await _streak_before(tx, attempt.person, puzzle) + 1 if is_solved else 0
    await puzzles.save_attempt(replace(attempt, is_solved=is_solved, streak=streak))
    await puzzles.save(replace(puzzle, tried=puzzle.tried + 1, solved=puzzle.solved + is_solved))


async def _streak_before(tx: Transaction, person: int, puzzle: Puzzle) -> int:
    before = await tx.store.puzzles.attempt(person, puzzle.day - 1, puzzle.variant)
    return before.streak if before and before.is_solved else 0
