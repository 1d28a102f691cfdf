"""Finding the day's puzzle, when the first person asks for it."""

import asyncio
from collections import defaultdict

from bot.actions.core import Core
from bot.actions.puzzle import NOBODY, begin_attempt
from bot.domain.jobs import PuzzleJob
from bot.domain.play.transcript import Transcript
from bot.domain.puzzle import Puzzle, PuzzleFound
from bot.workers.threads import LATER, Thread
from engine.puzzle import find_puzzle
from engine.rules.position import Variant
from nets.judges import Judges


class Puzzler:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._thread = Thread("puzzler", LATER)
        self._locks: defaultdict[Variant, asyncio.Lock] = defaultdict(asyncio.Lock)
        """All who ask meanwhile wait for the same search."""

    async def set_puzzle(self, job_id: int, job: PuzzleJob) -> None:
        variant = Variant(job.variant)
        async with self._locks[variant]:
            if not await self._core.database.archive().puzzles.find(job.day, variant):
                await self._find(job.day, variant)
        async with self._core.transaction() as tx:
            puzzle = await tx.store.puzzles.find(job.day, variant)
            if await tx.store.jobs.finish(job_id) and puzzle and job.person != NOBODY:
                await begin_attempt(tx, job.person, puzzle)

    async def _find(self, day: int, variant: Variant) -> None:
        async for *_, found in self._thread.in_slices(find_puzzle(day, variant, self._judges(variant))):
            if found:
                async with self._core.transaction() as tx:
                    await tx.store.puzzles.save(
                        puzzle := Puzzle(day, Transcript.posing(found.match), found.key)
                    )
                    tx.emit(PuzzleFound(puzzle))
