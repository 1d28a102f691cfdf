"""Finding the day's puzzle, when the first person asks for it."""

from bot.actions.core import Transaction
from bot.actions.puzzle import NOBODY, begin_attempt
from bot.domain.jobs import PuzzleJob
from bot.domain.play.transcript import Transcript
from bot.domain.puzzle import Puzzle, PuzzleFound
from bot.workers.jobs import JobContext
from bot.workers.pool import Lane
from engine.puzzle import find_puzzle
from engine.rules.position import Variant


async def set_puzzle(context: JobContext, job: PuzzleJob) -> None:
    async def begin(tx: Transaction) -> None:
        if job.person != NOBODY and (puzzle := await tx.store.puzzles.find(job.day, variant)):
            await begin_attempt(tx, job.person, puzzle)

    variant = Variant(job.variant)
    async with context.limit(variant):  # All who ask meanwhile wait for the same search.
        if not await context.archive.puzzles.find(job.day, variant):
            found = await context.pool.run(
                Lane.LONG_REQUEST, find_puzzle, job.day, variant, context.judges(variant)
            )
            async with context.core.transaction() as tx:
                await tx.store.puzzles.save(
                    puzzle := Puzzle(job.day, Transcript.posing(found.match), found.key)
                )
                tx.emit(PuzzleFound(puzzle))
    await context.finish(begin)
