"""Exercises: those that practice will serve, and those that were opened lately."""

import json
from dataclasses import replace
from sqlite3 import Row

from bot.domain.play.moves import read_move, write_move
from bot.domain.study.exercise import Exercise, Source
from bot.store.columns import (
    SEAT_COLUMNS,
    read_seats,
    read_transcript,
    seats_joined,
    terms_columns,
    transcript_columns,
)
from bot.store.sql import Repository
from bot.store.study.verdicts import read_decision, write_decision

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
        source = exercise.source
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
            touched=now,
        )

    async def find(self, exercise_id: int) -> Exercise | None:
        return await self._first("exercises.id = ?", exercise_id)

    async def made_from(self, person: int, game: int, decision: int) -> Exercise | None:
        return await self._first(
            "game_id = ? AND decision = ? AND exercises.person_id = ?", game, decision, person
        )

    async def next_due(self, person: int) -> Exercise | None:
        """Of those due together, the one from the newest game."""
        rest = "exercises.person_id = ? AND due IS NOT NULL ORDER BY due, exercises.id DESC"
        return await self._first(rest, person)

    async def count_practised(self, person: int) -> int:
        statement = "SELECT count(*) FROM exercises WHERE person_id = ? AND due IS NOT NULL"
        return int(await self.sql.value(statement, person))

    async def lately_open(self, person: int, count: int) -> list[int]:
        statement = "SELECT id FROM exercises WHERE person_id = ? AND open ORDER BY touched DESC LIMIT ?"
        return await self.sql.column(statement, person, count)

    async def _first(self, rest: str, *values: object) -> Exercise | None:
        row = await self.sql.row(f"{_EXERCISES} WHERE {rest} LIMIT 1", *values)
        return _read(row) if row else None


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
    )
