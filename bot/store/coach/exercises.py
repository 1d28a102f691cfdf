"""Exercises: those that practice will serve, and those that were opened lately."""

import json
from collections.abc import Collection
from dataclasses import replace
from sqlite3 import Row

from bot.domain.coach.exercise import Exercise, Source
from bot.domain.coach.practice import NEW, RETRY, TOPICS, Drill, Memory, Subject
from bot.domain.play.moves import read_move, write_move
from bot.store.columns import (
    SEAT_COLUMNS,
    read_seats,
    read_transcript,
    seats_joined,
    terms_columns,
    transcript_columns,
)
from bot.store.review.verdicts import read_decision, write_decision
from bot.store.sql import Repository
from engine.rules.position import Variant

MOST_COUNTED = 100

_EXERCISES = (
    f"SELECT exercises.*, {SEAT_COLUMNS} FROM exercises LEFT JOIN games ON games.id = game_id"
    f" {seats_joined('games.match_id')}"
)


class Exercises(Repository):
    async def add(self, exercise: Exercise, now: float) -> Exercise:
        """Gives it an id from the sequence of tables, since a button of the keypad may name either."""
        statement = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
        await self.save(exercise := replace(exercise, id=await self.sql.value(statement)), now)
        return exercise

    async def save(self, exercise: Exercise, now: float) -> None:
        source, memory = exercise.source, exercise.memory
        await self.sql.put(
            "exercises",
            id=exercise.id,
            person_id=exercise.person,
            game_id=source and source.game,
            decision=source and source.decision,
            **terms_columns(exercise.position.terms),
            **transcript_columns(exercise.position),
            answer_key=json.dumps(write_decision(exercise.key)),
            version=exercise.version,
            open=exercise.is_open,
            answer=exercise.answer and write_move(exercise.answer),
            verdict=exercise.verdict and json.dumps(write_decision(exercise.verdict)),
            due=exercise.due,
            shelved=exercise.shelved,
            touched=now,
            topic=exercise.topic,
            drilled=exercise.is_drilled,
            stability=memory and memory.stability,
            difficulty=memory and memory.difficulty,
            tested=memory and memory.tested,
        )

    async def find(self, exercise_id: int) -> Exercise | None:
        return await self._first("exercises.id = ?", exercise_id)

    async def made_from(self, person: int, game: int, decision: int) -> Exercise | None:
        return await self._first(
            "game_id = ? AND decision = ? AND exercises.person_id = ?", game, decision, person
        )

    async def like(self, exercise: Exercise) -> Exercise | None:
        """The person's that was made from the same decision, or else from the same kept position."""
        if source := exercise.source:
            return await self.made_from(exercise.person, source.game, source.decision)
        columns = terms_columns(exercise.position.terms) | transcript_columns(exercise.position)
        same = "".join(f" AND exercises.{name} = ?" for name in columns)
        return await self._first(
            f"exercises.person_id = ? AND topic = ?{same}", exercise.person, Subject.KEPT, *columns.values()
        )

    async def next_due(self, person: int, drill: Drill | None, now: float) -> Exercise | None:
        """First those that return, then new ones from the newest game, then those just missed or left."""
        own, values = _own(person, drill)
        returning = f"{own} AND due > ? AND due <= ? ORDER BY due"
        return (
            await self._first(returning, *values, NEW, now)
            or await self._first(f"{own} AND due = ? ORDER BY exercises.id DESC", *values, NEW)
            or await self._first(f"{returning}, version", *values, now, now + RETRY)
        )

    async def soonest(self, person: int, drill: Drill | None) -> float | None:
        own, values = _own(person, drill)
        due: float | None = await self.sql.value(f"SELECT min(due) FROM exercises WHERE {own}", *values)
        return due

    async def count_due(self, person: int, drill: Drill | None, now: float) -> int:
        """No further than MOST_COUNTED."""
        own, values = _own(person, drill)
        statement = f"SELECT count(*) FROM (SELECT 1 FROM exercises WHERE {own} AND due <= ? LIMIT ?)"
        return int(await self.sql.value(statement, *values, now + RETRY, MOST_COUNTED))

    async def due_by_topic(self, person: int, now: float) -> dict[Drill, int]:
        rows = await self.sql.rows(
            "SELECT variant, topic, count(*) FROM exercises"
            " WHERE person_id = ? AND topic IS NOT NULL AND due <= ? GROUP BY topic, variant",
            *(person, now + RETRY),
        )
        return {Drill(Variant(variant), TOPICS[topic]): count for variant, topic, count in rows}

    async def count_kept(self, person: int) -> int:
        statement = "SELECT count(due) FROM exercises WHERE person_id = ? AND topic = ?"
        return int(await self.sql.value(statement, person, Subject.KEPT))

    async def shelve_others(self, game_id: int, sides: Collection[int]) -> None:
        """Takes the game's mistakes out of practice, but for those of `sides` and those that were kept."""
        await self.sql.run(
            "UPDATE exercises SET shelved = due, due = NULL"
            " WHERE game_id = ?1 AND due IS NOT NULL AND topic != ?2 AND decision IN (SELECT"
            " decision FROM mistakes WHERE game_id = ?1 AND side NOT IN (SELECT value FROM json_each(?3)))",
            *(game_id, Subject.KEPT, json.dumps([*sides])),
        )

    async def lately_open(self, person: int, count: int) -> list[int]:
        statement = "SELECT id FROM exercises WHERE person_id = ? AND open ORDER BY touched DESC LIMIT ?"
        return await self.sql.column(statement, person, count)

    async def _first(self, rest: str, *values: object) -> Exercise | None:
        row = await self.sql.row(f"{_EXERCISES} WHERE {rest} LIMIT 1", *values)
        return _read(row) if row else None


def _own(person: int, drill: Drill | None) -> tuple[str, tuple[object, ...]]:
    if drill is None:
        return "exercises.person_id = ?", (person,)
    return "exercises.person_id = ? AND topic = ? AND variant = ?", (person, drill.topic, drill.variant)


def _read(row: Row) -> Exercise:
    return Exercise(
        row["id"],
        row["person_id"],
        read_transcript(row),
        read_decision(json.loads(row["answer_key"])),
        Source(row["game_id"], row["decision"], read_seats(row)) if row["game_id"] else None,
        version=row["version"],
        is_open=bool(row["open"]),
        answer=row["answer"] and read_move(row["answer"]),
        verdict=row["verdict"] and read_decision(json.loads(row["verdict"])),
        due=row["due"],
        shelved=row["shelved"],
        topic=row["topic"] and TOPICS[row["topic"]],
        memory=Memory(row["stability"], row["difficulty"], row["tested"]) if row["stability"] else None,
        is_drilled=bool(row["drilled"]),
    )
