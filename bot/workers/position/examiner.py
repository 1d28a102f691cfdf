"""Working on analyses. All that are under way take turns, and long work gives way to first answers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.actions.clubs.watching import tables_in_view
from bot.actions.core import Core
from bot.actions.position.asking import ask_about
from bot.actions.position.work import settle
from bot.domain import limits
from bot.domain.jobs import AnalysisJob, PositionJob, ReviewedMoveJob
from bot.domain.play.table import Table
from bot.domain.position.analysis import Analysis, move_of
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.workers.position.findings import Report, reports_on
from bot.workers.threads import LATER, WHEN_IDLE, Thread
from engine.match.match import Match
from engine.notation.ids import read_id
from engine.rules.turn import Steps
from nets.judges import Judges

REPORT_EVERY = 3.0
"""Seconds."""


class Examiner:
    def __init__(self, core: Core, judges: Judges) -> None:
        self._core, self._judges = core, judges
        self._quick, self._slow = Thread("examiner", LATER), Thread("rollouts", WHEN_IDLE)

    async def examine(self, job_id: int, job: AnalysisJob) -> None:
        archive, now = self._core.database.archive(), self._core.clock.now
        if (analysis := await archive.analyses.find(job.analysis)) is None:
            raise Refusal(Cause.ANALYSIS_GONE)
        reports = self._reports(analysis, await tables_in_view(archive, job.person))
        thread, latest = self._slow if analysis.is_busy else self._quick, Report(0, None)
        begun = reported = now()
        async for *_, latest in thread.in_slices(reports):
            if not await archive.jobs.is_waiting(job_id):
                return
            if analysis.is_busy and now() - begun > limits.LONGEST_ANALYSIS:
                break
            if analysis.is_busy and now() - reported >= REPORT_EVERY:
                await self._report(job_id, job, latest, is_last=False)
                reported = now()
        await self._report(job_id, job, latest, is_last=True)

    async def open_move(self, job_id: int, job: ReviewedMoveJob) -> None:
        games = await self._core.database.archive().games.with_reviews(job.game, whole_match=False)
        await self._open(job_id, job.person, *await self._quick.run(partial(move_of, games, job.decision)))

    async def open_id(self, job_id: int, job: PositionJob) -> None:
        match = read_id(job.position)
        assert match
        await self._open(job_id, job.person, match, None)

    async def _open(self, job_id: int, person: int, match: Match, played: Steps | None) -> None:
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                await ask_about(tx, person, match, played)

    def _reports(self, analysis: Analysis, running: list[Table]) -> Iterator[Report]:
        check_fair([analysis.match.position], running)
        yield from reports_on(analysis, self._judges(analysis.position.terms.variant))

    async def _report(self, job_id: int, job: AnalysisJob, report: Report, is_last: bool) -> None:
        async with self._core.transaction(synced=is_last) as tx:
            is_wanted = await (tx.store.jobs.finish if is_last else tx.store.jobs.is_waiting)(job_id)
            if is_wanted and (analysis := await tx.store.analyses.find(job.analysis)):
                analysis, work = analysis.with_findings(report.findings), None if is_last else analysis.work
                await settle(tx, replace(analysis, work=work, share=report.share))
