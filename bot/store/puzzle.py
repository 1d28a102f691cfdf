"""The days' puzzles, and people's attempts at them."""

import json

from bot.domain.puzzle import Attempt, Puzzle
from bot.store.columns import read_transcript, terms_columns, transcript_columns
from bot.store.review.verdicts import read_decision, write_decision
from bot.store.sql import Repository
from engine.rules.position import Variant


class Puzzles(Repository):
    async def save(self, puzzle: Puzzle) -> None:
        await self.sql.put(
            "puzzles",
            day=puzzle.day,
            **terms_columns(puzzle.position.terms),
            **transcript_columns(puzzle.position),
            answer_key=json.dumps(write_decision(puzzle.key)),
            tried=puzzle.tried,
            solved=puzzle.solved,
        )

    async def find(self, day: int, variant: Variant) -> Puzzle | None:
        row = await self.sql.row("SELECT * FROM puzzles WHERE day = ? AND variant = ?", day, variant)
        if row is None:
            return None
        key = read_decision(json.loads(row["answer_key"]))
        return Puzzle(day, read_transcript(row), key, row["tried"], row["solved"])

    async def save_attempt(self, attempt: Attempt) -> None:
        await self.sql.put(
            "puzzle_attempts",
            person_id=attempt.person,
            day=attempt.day,
            variant=attempt.variant,
            exercise_id=attempt.exercise,
            solved=attempt.is_solved,
            streak=attempt.streak,
        )

    async def attempt(self, person: int, day: int, variant: Variant) -> Attempt | None:
        return await self._attempt("person_id = ? AND day = ? AND variant = ?", person, day, variant)

    async def attempt_by(self, exercise: int) -> Attempt | None:
        return await self._attempt("exercise_id = ?", exercise)

    async def _attempt(self, where: str, *values: object) -> Attempt | None:
        row = await self.sql.row(f"SELECT * FROM puzzle_attempts WHERE {where}", *values)
        if row is None:
            return None
        is_solved = None if row["solved"] is None else bool(row["solved"])
        return Attempt(
            row["person_id"],
            row["day"],
            Variant(row["variant"]),
            row["exercise_id"],
            is_solved,
            row["streak"],
        )
