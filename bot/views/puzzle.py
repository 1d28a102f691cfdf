"""The day's puzzle, as one who tries it sees it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.domain.clock import DAY
from bot.store.database import Store
from bot.words import Words
from engine.rules.position import Variant


@dataclass(frozen=True)
class PuzzleView:
    """What goes beside the board, which is the exercise's view."""

    day: int
    variant: Variant
    streak: int
    tried: int
    solved: int

    def title(self, words: Words) -> str:
        date = datetime.fromtimestamp(self.day * DAY, UTC)
        return words("puzzle-title", day=date.day, month=date.month)

    def standing(self, words: Words) -> str:
        return words("puzzle-standing", streak=self.streak, tried=self.tried, solved=self.solved)


async def puzzle_view(store: Store, exercise: int) -> PuzzleView | None:
    """None for an exercise that is no attempt at a puzzle."""
    attempt = await store.puzzles.attempt_by(exercise)
    if attempt is None or (puzzle := await store.puzzles.find(attempt.day, attempt.variant)) is None:
        return None
    return PuzzleView(puzzle.day, puzzle.variant, attempt.streak, puzzle.tried, puzzle.solved)
