"""Making exercises of the positions that people ask to keep."""

from functools import partial

from bot.actions.clubs.watching import tables_in_view
from bot.actions.coach.practice import keep
from bot.actions.core import Core
from bot.domain.coach.exercise import Exercise, exercise_of
from bot.domain.jobs import KeepJob, KeepMoveJob
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.workers.threads import LATER, Thread
from engine.match.match import Phase
from engine.notation.ids import read_id
from engine.review.reviewer import CONFIRMING_DEPTH, weigh
from nets.judges import Judges


class Keeper:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._thread = Thread("keeper", LATER)

    async def keep_position(self, job_id: int, job: KeepJob) -> None:
        running = await tables_in_view(self._core.database.archive(), job.person)
        await self._keep(job_id, await self._thread.run(partial(self._with_key, job, running)))

    async def keep_move(self, job_id: int, job: KeepMoveJob) -> None:
        games = await self._core.database.archive().games.with_reviews(job.game, whole_match=False)
        await self._keep(
            job_id, await self._thread.run(partial(exercise_of, games, job.person, job.decision))
        )

    async def _keep(self, job_id: int, exercise: Exercise) -> None:
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                await keep(tx, exercise)

    def _with_key(self, job: KeepJob, running: list[Table]) -> Exercise:
        match = read_id(job.position)
        assert match
        check_fair([match.position], running)
        if match.phase is Phase.ROLL and not match.stakes.may_double:
            raise Refusal(Cause.NOTHING_TO_KEEP)
        key = weigh(self._judges(match.terms.variant), match, None, CONFIRMING_DEPTH)
        return Exercise(0, job.person, Transcript.posing(match), key)
