"""Asking about any position. AnalysisChanged brings the answer."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import tables_in_view
from bot.actions.play.seating import check_room, computer_for, open_table
from bot.actions.review.reviews import own_game
from bot.domain import limits
from bot.domain.events import Event, JobFailed
from bot.domain.jobs import AnalysisJob, LongAnalysisJob, ReviewedMoveJob
from bot.domain.ladder import ChosenLevel
from bot.domain.play.table import Origin, Seat
from bot.domain.play.transcript import Transcript
from bot.domain.position import Analysis, AnalysisChanged, AnalysisOpened, PlayForbidden, Work
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.fair_play import check_fair
from engine.match.match import Match
from engine.notation.plays import Leg, readings
from engine.rules.flaws import flaw_of
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Steps, Turn


async def ask_about(tx: Transaction, person: int, match: Match, played: Steps | None = None) -> int:
    """Returns the new analysis. Nothing is announced until the position is known to be no running game's."""
    if flaw := flaw_of(match.position):
        raise Refusal(Cause.IMPOSSIBLE_POSITION, flaw=flaw)
    await _check_queue(tx, person)
    asked = Analysis(0, person, Transcript.posing(match), played=played)
    opened = await _queue_work(tx, await tx.store.analyses.add(asked, tx.now), Work.SEARCH)
    tx.emit(AnalysisOpened(opened))
    return opened.id


async def ask_about_move(tx: Transaction, person: int, game: int, decision: int) -> None:
    """One of a review's decisions. Its game has to be replayed first."""
    await own_game(tx, person, game)
    await _check_queue(tx, person)
    await tx.queue(ReviewedMoveJob(person, game, decision))


async def ask_about_exercise(tx: Transaction, person: int, exercise_id: int) -> int:
    exercise = await tx.store.exercises.find(exercise_id)
    if exercise is None or exercise.person != person or exercise.is_open:
        raise Refusal(Cause.GONE)
    return await ask_about(tx, person, exercise.match)


async def amend(tx: Transaction, person: int, analysis_id: int, match: Match) -> int:
    """Ask about the same checkers with another roll, score or cube, or the other side on roll.

    Returns the analysis that answers. It is a new one if this one holds long work, which then stays.
    """
    analysis = await _idle(tx, person, analysis_id)
    position, before = Transcript.posing(match), analysis.match
    played = analysis.played if (match.position, match.dice) == (before.position, before.dice) else None
    if position == analysis.position and analysis.findings:
        tx.emit(AnalysisChanged(analysis))
    elif analysis.findings and analysis.findings.took_long:
        tx.emit(AnalysisChanged(analysis))
        return await ask_about(tx, person, match, played)
    else:
        await _search_again(tx, replace(analysis, position=position, played=played))
    return analysis.id


async def ask_about_play(tx: Transaction, person: int, analysis_id: int, legs: Sequence[Leg]) -> bool:
    """False if the rules forbid it, which PlayForbidden then tells."""
    analysis = await _idle(tx, person, analysis_id)
    if not analysis.match.dice:
        raise Refusal(Cause.NAME_A_ROLL)
    try:
        turn = _whole_play(analysis.match.turn, legs)
    except IllegalMove as illegal:
        tx.emit(PlayForbidden(analysis, tuple(legs), illegal))
        return False
    analysis = replace(analysis, played=turn.steps)
    for play in analysis.findings.plays if analysis.findings else ():
        if analysis.match.turn.through(play.steps).position == turn.position:
            await settle(tx, replace(analysis, played=play.steps, version=analysis.version + 1))
            return True
    await _search_again(tx, analysis)
    return True


async def play_on(tx: Transaction, person: int, analysis_id: int, level: ChosenLevel) -> int:
    """The person takes the side that is to decide. Returns the table."""
    analysis = await own_analysis(tx, person, analysis_id)
    await check_room(tx, person)
    # The computer gives hints, which would tell as much as an analysis.
    check_fair([analysis.match.position], await tables_in_view(tx.store, person))
    own = Seat(person, (await tx.store.people.get(person)).name)
    computer = await computer_for(tx, person, level, analysis.position.terms.variant)
    seats = (computer, own) if analysis.match.decider else (own, computer)
    return await open_table(tx, Origin.POSITION, seats, analysis.position.terms, start=analysis.position)


async def own_analysis(tx: Transaction, person: int, analysis_id: int) -> Analysis:
    analysis = await tx.store.analyses.find(analysis_id)
    if analysis is None or analysis.person != person:
        raise Refusal(Cause.NOT_YOURS if analysis else Cause.ANALYSIS_GONE)
    return analysis


async def start_work(tx: Transaction, person: int, analysis_id: int, work: Work) -> None:
    analysis = await own_analysis(tx, person, analysis_id)
    if not analysis.can_start(work):
        raise Refusal(Cause.ANALYSIS_BUSY if analysis.work else Cause.ANALYSIS_DONE)
    if not work.is_long:
        await _check_queue(tx, person)
    elif await tx.store.jobs.count(person, LongAnalysisJob):
        raise Refusal(Cause.OTHER_ANALYSIS_BUSY)
    tx.emit(AnalysisChanged(await _queue_work(tx, analysis, work)))


async def stop_work(tx: Transaction, person: int, analysis_id: int) -> None:
    """The figures so far stand."""
    analysis = await own_analysis(tx, person, analysis_id)
    if analysis.is_busy:
        await tx.store.jobs.withdraw(LongAnalysisJob(person, analysis_id))
        await settle(tx, replace(analysis, work=None))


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


async def _idle(tx: Transaction, person: int, analysis_id: int) -> Analysis:
    if (analysis := await own_analysis(tx, person, analysis_id)).is_busy:
        raise Refusal(Cause.ANALYSIS_BUSY)
    return analysis


async def _search_again(tx: Transaction, analysis: Analysis) -> None:
    if not analysis.work:
        await _check_queue(tx, analysis.person)
    kept = analysis.findings if analysis.findings and analysis.findings.took_long else None
    asked = replace(analysis, version=analysis.version + 1, findings=kept)
    tx.emit(AnalysisChanged(await _queue_work(tx, asked, Work.SEARCH)))


def _whole_play(begun: Turn, legs: Sequence[Leg]) -> Turn:
    """Of several readings, the one with the fewest hits."""
    whole = [turn for turn in readings(begun, legs) if not turn.steps_left]
    if not whole:
        raise IllegalMove(Rule.BOTH_DICE)
    turn = whole[0]
    if any(sum(other.hits) == sum(turn.hits) and other.position != turn.position for other in whole):
        raise Refusal(Cause.WAYS_DIFFER)
    return turn


async def _check_queue(tx: Transaction, person: int) -> None:
    if await tx.store.jobs.count(person, AnalysisJob, ReviewedMoveJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)


async def _queue_work(tx: Transaction, analysis: Analysis, work: Work) -> Analysis:
    """A search for an earlier question is abandoned."""
    job = (LongAnalysisJob if work.is_long else AnalysisJob)(analysis.person, analysis.id)
    await tx.store.jobs.withdraw(job)
    await tx.queue(job)
    await tx.store.analyses.save(analysis := replace(analysis, work=work, share=0.0), tx.now)
    return analysis
