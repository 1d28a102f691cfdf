"""Working on analyses. All that are under way take turns, a play or a round of trials at a time."""

from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from bot.actions.core import Transaction
from bot.actions.play.access import tables_in_view
from bot.actions.position import ask_about, settle
from bot.domain import limits
from bot.domain.jobs import AnalysisJob, PositionJob, ReviewedMoveJob
from bot.domain.position import FIRST_DEPTH, ROLLOUTS, Analysis, Extra, Findings, Work, question_at
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from bot.workers.jobs import JobContext
from bot.workers.pool import Lane, Pool
from engine.analysis import JudgedPlay, analyse_cube, analyse_plays, judge_play, ranked
from engine.notation.ids import read_id
from engine.rollout import CubeRollout, PlaysRollout
from engine.search.judge import Judge

FIRST_REPORT, REPORT_EVERY = 1.0, 3.0
"""Seconds."""

Reports = AsyncIterator[tuple[float, Findings | None]]
"""The share of the work that is done, with what is new."""


async def open_move(context: JobContext, job: ReviewedMoveJob) -> None:
    games = await context.archive.games.with_reviews(job.game, whole_match=False)
    match, played = await context.pool.run(Lane.REQUEST, question_at, games, job.decision)
    await context.finish(ask_about, job.person, match, played)


async def open_id(context: JobContext, job: PositionJob) -> None:
    match = read_id(job.position)
    assert match
    await context.finish(ask_about, job.person, match)


async def analyse(context: JobContext, job: AnalysisJob) -> None:
    async def save(tx: Transaction, is_last: bool) -> None:
        if now := await tx.store.analyses.find(job.analysis):
            await settle(
                tx, replace(now.with_findings(found), work=None if is_last else now.work, share=share)
            )

    if (analysis := await context.archive.analyses.find(job.analysis)) is None:
        raise Refusal(Cause.ANALYSIS_GONE)
    check_fair([analysis.match.position], await tables_in_view(context.archive, job.person))
    judge, clock = context.judges(analysis.position.terms.variant), context.core.clock
    work = _rolled_out if analysis.findings and analysis.work in ROLLOUTS else _searched
    begun = clock.now()
    due = begun + FIRST_REPORT
    async for share, found in work(context.pool, judge, analysis):  # noqa: B007
        if not await context.is_wanted() or (
            analysis.is_busy and clock.now() - begun > limits.LONGEST_ANALYSIS
        ):
            break
        if analysis.is_busy and clock.now() >= due:
            await context.report(save, False)
            due = clock.now() + REPORT_EVERY
    await context.finish(save, True)


async def _searched(pool: Pool, judge: Judge, analysis: Analysis) -> Reports:
    """The plays that lead at one depth less are each judged again."""
    match, known, played = analysis.match, analysis.findings, analysis.played
    lane, depth = (
        Lane.ROLLOUT if analysis.is_busy else Lane.LONG_REQUEST,
        known.depth + 1 if known else FIRST_DEPTH,
    )
    if not match.dice:
        yield (
            1,
            Findings(
                depth, cube=await pool.run(lane, analyse_cube, judge, match.position, match.stakes, depth)
            ),
        )
        return
    question, judged = (judge, match.turn, match.stakes), list[JudgedPlay]()
    if known and analysis.work is Work.SEARCH and played is not None:
        best = await pool.run(lane, judge_play, *question, known.plays[0].steps, FIRST_DEPTH)
        own = await pool.run(lane, judge_play, *question, played, FIRST_DEPTH)
        yield 1, replace(known, extra=Extra(played, best.equity - own.equity))
        return
    plays = (
        known.plays
        if known
        else await pool.run(lane, partial(analyse_plays, played=played), *question, depth - 1)
    )
    for play in plays:
        yield len(judged) / len(plays), None
        judged.append(await pool.run(lane, judge_play, *question, play.steps, depth))
    yield 1, Findings(depth, tuple(ranked(judged)))


async def _rolled_out(pool: Pool, judge: Judge, analysis: Analysis) -> Reports:
    match, known = analysis.match, analysis.findings
    assert known and analysis.work
    plan = ROLLOUTS[analysis.work]
    plays = [play.steps for play in known.plays[: plan.plays]]
    if analysis.played is not None and analysis.played not in plays:
        plays.append(analysis.played)
    rollout = (
        PlaysRollout.of(match.turn, match.stakes, plays, plan)
        if match.dice
        else CubeRollout.of(match.position, match.stakes, plan)
    )
    while not rollout.ending:
        rollout = await pool.run(Lane.ROLLOUT, rollout.advanced, judge)
        found = Findings(known.depth, trials=rollout.trials, turns=plan.turns, ending=rollout.ending)
        if isinstance(rollout, PlaysRollout):
            yield rollout.share, replace(found, plays=rollout.figures)
        else:
            yield rollout.share, replace(found, cube=rollout.figures)
