"""The days' puzzles, and people's attempts at them."""

from bot.domain.puzzle import Attempt, Puzzle
from bot.store.columns import POSITION
from bot.store.layout import fields_of, json_column
from bot.store.sql import Repository
from engine.review.verdicts import Decision
from engine.rules.position import Variant

_PUZZLE = fields_of(Puzzle, position=POSITION, key=json_column("answer_key", Decision))
_ATTEMPT = fields_of(Attempt, person="person_id", exercise="exercise_id", is_solved="solved")


class Puzzles(Repository):
    async def save(self, puzzle: Puzzle) -> None:
        await self.sql.put("puzzles", **_PUZZLE.write(puzzle))

    async def find(self, day: int, variant: Variant) -> Puzzle | None:
        return await self.sql.first(
            _PUZZLE, "SELECT * FROM puzzles WHERE (day, variant) = (?, ?)", day, variant
        )

    async def save_attempt(self, attempt: Attempt) -> None:
        await self.sql.put("puzzle_attempts", **_ATTEMPT.write(attempt))

    async def attempt(self, person: int, day: int, variant: Variant) -> Attempt | None:
        statement = "SELECT * FROM puzzle_attempts WHERE (person_id, day, variant) = (?, ?, ?)"
        return await self.sql.first(_ATTEMPT, statement, person, day, variant)

    async def attempt_by(self, exercise: int) -> Attempt | None:
        return await self.sql.first(_ATTEMPT, "SELECT * FROM puzzle_attempts WHERE exercise_id = ?", exercise)
