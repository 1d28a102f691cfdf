"""The engine's work on an analysis, in slices."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.domain.position.analysis import FIRST_DEPTH, ROLLED_OUT, Analysis, Extra, Findings, Work
from engine.analysis import JudgedPlay, analyse_cube, analyse_plays, judge_play, ranked
from engine.rollout import TRIALS, roll_out_cube, roll_out_plays
from engine.rules.turn import Steps
from engine.search.judge import Judge


class Report(NamedTuple):
    share: float
    findings: Findings | None
    """None while there is nothing new."""


def reports_on(analysis: Analysis, judge: Judge) -> Iterator[Report]:
    known = analysis.findings
    if known and analysis.work is Work.ROLLOUT:
        return _rolled_out(analysis, known, judge)
    if known and analysis.work is Work.SEARCH and analysis.played is not None:
        return _with_extra(analysis, known, analysis.played, judge)
    return _searched(analysis, known.depth + 1 if known else FIRST_DEPTH, judge)


def _searched(analysis: Analysis, depth: int, judge: Judge) -> Iterator[Report]:
    """The plays that lead at one depth less are each judged again."""
    match, known = analysis.match, analysis.findings
    if not match.dice:
        yield Report(1, Findings(depth, cube=analyse_cube(judge, match.position, match.stakes, depth)))
        return
    turn, judged = match.turn, list[JudgedPlay]()
    plays = (
        known.plays if known else analyse_plays(judge, turn, match.stakes, depth - 1, played=analysis.played)
    )
    for play in plays:
        yield Report(len(judged) / len(plays), None)
        judged.append(judge_play(judge, turn, match.stakes, play.steps, depth))
    yield Report(1, Findings(depth, tuple(ranked(judged))))


def _with_extra(analysis: Analysis, known: Findings, played: Steps, judge: Judge) -> Iterator[Report]:
    turn, stakes = analysis.match.turn, analysis.match.stakes
    best = judge_play(judge, turn, stakes, known.plays[0].steps, FIRST_DEPTH)
    yield Report(0.5, None)
    own = judge_play(judge, turn, stakes, played, FIRST_DEPTH)
    yield Report(1, replace(known, extra=Extra(played, best.equity - own.equity)))


def _rolled_out(analysis: Analysis, known: Findings, judge: Judge) -> Iterator[Report]:
    match, depth = analysis.match, known.depth
    if not match.dice:
        for cube in roll_out_cube(judge, match.position, match.stakes, TRIALS):
            findings = Findings(depth, (), cube.figures, cube.trials) if cube.figures else None
            yield Report(cube.trials / TRIALS, findings)
        return
    chosen = [play.steps for play in known.plays[:ROLLED_OUT]]
    if analysis.played is not None and analysis.played not in chosen:
        chosen.append(analysis.played)
    for plays in roll_out_plays(judge, match.turn, match.stakes, chosen, TRIALS):
        findings = Findings(depth, plays.figures, None, plays.trials) if plays.figures else None
        yield Report(plays.trials / TRIALS, findings)
