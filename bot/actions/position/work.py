"""Starting and stopping the work on an analysis."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.events import Event, JobFailed
from bot.domain.jobs import AnalysisJob, LongAnalysisJob, ReviewedMoveJob
from bot.domain.position.analysis import Analysis, AnalysisChanged, Work
from bot.domain.refusals import Cause, Refusal


async def own_analysis(tx: Transaction, person: int, analysis_id: int) -> Analysis:
    analysis = await tx.store.analyses.find(analysis_id)
    if analysis is None or analysis.person != person:
        raise Refusal(Cause.NOT_YOURS if analysis else Cause.ANALYSIS_GONE)
    return analysis


async def start_work(tx: Transaction, person: int, analysis_id: int, work: Work) -> None:
    analysis = await own_analysis(tx, person, analysis_id)
    if not analysis.can_start(work):
        raise Refusal(Cause.ANALYSIS_BUSY if analysis.work else Cause.STALE)
    if not work.is_long:
        await check_queue(tx, person)
    elif await tx.store.jobs.count(person, LongAnalysisJob):
        raise Refusal(Cause.OTHER_ANALYSIS_BUSY)
    tx.emit(AnalysisChanged(await queue_work(tx, analysis, work)))


async def stop_work(tx: Transaction, person: int, analysis_id: int) -> None:
    """The figures so far stand."""
    analysis = await own_analysis(tx, person, analysis_id)
    if analysis.is_busy:
        await tx.store.jobs.withdraw(LongAnalysisJob(person, analysis_id))
        await settle(tx, replace(analysis, work=None))


async def check_queue(tx: Transaction, person: int) -> None:
    if await tx.store.jobs.count(person, AnalysisJob, ReviewedMoveJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)


async def queue_work(tx: Transaction, analysis: Analysis, work: Work) -> Analysis:
    """A search for an earlier question is abandoned."""
    job = (LongAnalysisJob if work.is_long else AnalysisJob)(analysis.person, analysis.id)
    await tx.store.jobs.withdraw(job)
    await tx.queue(job)
    await tx.store.analyses.save(analysis := replace(analysis, work=work, share=0.0), tx.now)
    return analysis


async def settle(tx: Transaction, analysis: Analysis) -> None:
    await tx.store.analyses.save(analysis, tx.now)
    tx.emit(AnalysisChanged(analysis))


async def end_failed_work(tx: Transaction, event: Event) -> None:
    """A subscriber. An analysis whose first search fails is never announced."""
    match event:
        case JobFailed(AnalysisJob(_, analysis_id)) if analysis := await tx.store.analyses.find(analysis_id):
            await tx.store.analyses.save(analysis := replace(analysis, work=None), tx.now)
            if analysis.version or analysis.findings:
                tx.emit(AnalysisChanged(analysis))
