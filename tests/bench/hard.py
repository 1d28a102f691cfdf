"""Scores on the benchmarks of hard positions: `python -m tests.bench.hard`. Times are processor time."""

import time
from pathlib import Path

import numpy as np
import typer

from engine.analysis import analyse_plays, judge_play
from engine.rollout import LONGER_LOOK, PlaysRollout
from engine.rules.position import Variant
from engine.rules.turn import Turn
from engine.search.equity import payoffs
from engine.search.lookahead import Lookahead
from nets import inference
from tests.bench.hard_positions import BACK_GAME, CLOSE, RARE, file_of
from tests.bench.scores import SCALE, listed_loss, read_cases, written


def gaps(judge, cases, depth):
    """Between the judge's equity and the rollout's."""
    found = []
    for question, reference in cases:
        chances = (
            Lookahead(judge, False).rolling(question.position.board[None], [question.stakes], depth).chances
        )
        found.append(abs(chances[0] @ payoffs(question.stakes) - reference["equity"]))
    return np.array(found)


def back_games(judge, other, most):
    cases = read_cases(file_of(Variant.SHORT), most, BACK_GAME)
    print(f"{len(cases)} back games, rolled out to ± {np.mean([each['error'] for _, each in cases]):.3f}")
    for depth in range(3):
        ours = gaps(judge, cases, depth)
        print(f"  depth {depth}: a mean gap of {written(ours, 4)}, over 0.1 in {np.mean(ours > 0.1):.0%}")
        if other:
            theirs = gaps(other, cases, depth)
            ratio = ours.mean() / theirs.mean()
            error = (ours - ratio * theirs).std(ddof=1) / theirs.mean() / len(cases) ** 0.5
            print(f"    the other net's is {written(theirs, 4)}, and the ratio {ratio:.2f} ± {error:.2f}")


def listed_plays(question, reference):
    """The turn, with the steps of the better play and of the worse."""
    turn = Turn.begin(question.position, question.dice)
    losses = {index: listed_loss(reference, result) for index, result in enumerate(turn.results.tolist())}
    listed = sorted((index for index, loss in losses.items() if loss is not None), key=losses.get)
    return turn, [turn.ending(index).steps for index in listed]


def searched(judge, depth):
    def lead(turn, stakes, plays):
        better, worse = (judge_play(judge, turn, stakes, steps, depth).equity for steps in plays)
        return better - worse

    return lead


def looked(judge, seconds):
    """The two plays, with the next best at depth 1 beside them."""

    def lead(turn, stakes, plays):
        likely = (play.steps for play in analyse_plays(judge, turn, stakes, 1))
        wanted = list(dict.fromkeys([*plays, *likely]))[: LONGER_LOOK.plays]
        started = time.process_time()
        rollout = PlaysRollout.of(turn, stakes, wanted, LONGER_LOOK).finished(judge)
        seconds.append(time.process_time() - started)
        equities = {play.steps: play.equity for play in rollout.figures}
        return equities[plays[0]] - equities[plays[1]]

    return lead


def choices(variant, judge, other, most, look):
    """Each judge chooses between the two plays. Its gap is how far it is from the rollout's difference."""
    by_kind = {kind: read_cases(file_of(variant), most, kind) for kind in (CLOSE, RARE)}
    cases, seconds = [case for each in by_kind.values() for case in each], []
    is_close = np.arange(len(cases)) < len(by_kind[CLOSE])
    real, errors = (np.array([reference[1][key] for _, reference in cases]) for key in ("loss", "loss_error"))
    print(f"{variant}, {is_close.sum()} close and {(~is_close).sum()} rare plays, ± {errors.mean():.4f} each")
    judges = {f"depth {depth}": searched(judge, depth) for depth in range(3)}
    judges |= {"the other net's depth 2": searched(other, 2)} if other else {}
    judges |= {"longer look": looked(judge, seconds)} if look else {}
    asked, found = [(*listed_plays(*case), case[0].stakes) for case in cases], {}
    for name, lead in judges.items():
        leads = np.array([lead(turn, stakes, plays) for turn, plays, stakes in asked])
        scores, gap = found[name] = SCALE * real * (leads < 0), np.abs(leads - real)
        parts = f"close {written(scores[is_close])}, rare {written(scores[~is_close])}"
        print(f"  {name:24} score {written(scores)} ({parts}), gap {written(gap, 4)}", flush=True)
    if look:
        score, gap = np.subtract(found["depth 2"], found["longer look"])
        print(f"  On depth 2 it gains {written(score)} in score and {written(gap, 4)} in gap.")
        print(f"  It takes {np.mean(seconds):.1f} s a position, and {max(seconds):.1f} s at most.")


def main(only: Variant | None = None, other: Path | None = None, most: int = 1000, look: bool = True):
    """OTHER is a folder of nets to measure beside the shipped ones. MOST limits each kind of position."""
    for variant in [only] if only else Variant:
        judge, beside = inference.load(variant), other and inference.load(variant, other)
        if not variant.is_long:
            back_games(judge, beside, most)
        choices(variant, judge, beside, most, look)


if __name__ == "__main__":
    typer.run(main)
