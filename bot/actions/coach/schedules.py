"""Carrying practice over from one copy of a game to the copy that counts."""

import math
from collections.abc import Iterable
from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain.coach.exercise import Exercise
from bot.domain.coach.practice import Subject


async def carry_over(tx: Transaction, game_id: int, exercises: Iterable[Exercise]) -> None:
    """Each that another copy has too is shelved with that one's schedule, from where filing takes it."""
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


def _question(exercise: Exercise) -> tuple[object, ...]:
    match = exercise.match
    return exercise.person, match.position, match.phase, frozenset(match.dice or ())


def _tested(exercise: Exercise) -> float:
    """One that was dropped is the last word."""
    if exercise.topic and exercise.due is None and exercise.shelved is None:
        return math.inf
    return exercise.memory.tested if exercise.memory else 0
