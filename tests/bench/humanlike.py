"""The human-like levels, measured: `python -m tests.bench.humanlike review`, `rungs` or `agreement`."""

import statistics
from itertools import islice, pairwise
from math import sqrt
from random import Random

import numpy as np
import typer

from bot.cli.people import situations_in
from bot.domain.ladder import RUNG_PRS
from engine.duel import play_game
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import review_game
from engine.review.totals import PR_SCALE
from engine.review.verdicts import Kind, Mark
from engine.rules.position import Variant
from engine.search.humanlike import Humanlike, play_chances, temptation
from nets import inference
from nets.habits import load_habits
from nets.training.people import examples_of, holds_any, read_archive
from tests.bench.levels import Timed, report
from tests.conftest import SHARED

app = typer.Typer()


@app.command()
def review(
    variant: Variant, prs: list[int], scoring: Scoring = Scoring.MARS, games: int = 100, seed: int = 1
):
    """Both sides of a game play at the same strength, so GAMES give twice as many reviewed sides."""
    judge, terms = inference.load(variant), Terms(variant, scoring)
    for pr in prs:
        random = Random(f"review {pr} {seed}")
        player = Timed(Humanlike(judge, load_habits(), pr, random))
        played = [play_game(terms, (player, player), random) for _ in range(games)]
        reviews = [[each for each in review_game(judge, game).decisions if each.counted] for game in played]
        cubes = [[each for each in decisions if each.kind is not Kind.PLAY] for decisions in reviews]
        times = player.milliseconds[1:]  # Loading is not thinking.
        print(
            f"{variant} {scoring} pr{pr:<2}  PR {rated(reviews)}",
            *[f"the cube alone {rated(cubes)}"] * any(cubes),
            f"a play in {statistics.fmean(times):.1f} ms, all in {max(times):.1f} ms",
            sep="  ",
            flush=True,
        )


def rated(reviews):
    """With the standard error of a ratio, since a game's decisions are not independent."""
    losses = np.array([sum(each.loss for each in decisions) for decisions in reviews])
    counts = np.array([len(decisions) for decisions in reviews])
    mean = losses.sum() / counts.sum()
    error = np.std(losses - mean * counts, ddof=1) * sqrt(len(reviews)) / counts.sum()
    return f"{PR_SCALE * mean:5.2f} ± {PR_SCALE * error:.2f}"


@app.command()
def rungs(variant: Variant, games: int = 400, seed: int = 1):
    """Each rung of the ladder against the one below."""
    judge, random = inference.load(variant), Random(f"rungs {seed}")
    for below, above in pairwise(Humanlike(judge, load_habits(), pr, random) for pr in RUNG_PRS):
        report(f"pr{above.pr} v pr{below.pr}", variant, above, below, games, seed + above.pr, judge)


@app.command()
def agreement(matches: int = 200):
    """The chance of the person's own play, in the first MATCHES of those that training left out."""
    if not (folder := SHARED / "backgammon").is_dir():
        raise SystemExit("No reference data: set NARDY_SHARED.")
    barred = situations_in([folder / "plays.jsonl.gz", folder / "cubes.jsonl.gz"])
    unseen = (record for record in read_archive(folder / "people.tar.xz") if holds_any(record, barred))
    habits, examples = (
        load_habits(),
        list(examples_of(inference.load(Variant.SHORT), islice(unseen, matches))),
    )
    rows = [(temptation(each.options, habits.appeal), each.options.losses) for each in examples]
    made = [(row, each.made) for row, each in zip(rows, examples, strict=True) if each.made is not None]
    glaring = sum(np.isinf(temptations[index]) for (temptations, _), index in made)
    print(
        f"{len(examples):,} plays, of which {glaring / len(examples):.1%} are errors that no prN would make"
    )
    print("people", f"{'':20}", blunders([(np.eye(len(row[1]))[index], row[1]) for row, index in made]))
    for pr in (5, 10, 20):
        slack = habits.temper(pr, Terms(Variant.SHORT, Scoring.CUBE)).slack
        learned = [(play_chances(*row, slack), row[1]) for row in rows]
        for name, choices in (f"pr{pr}", learned), ("noise", noise_like(learned)):
            same = sum(
                row[0][each.made]
                for row, each in zip(choices, examples, strict=True)
                if each.made is not None
            )
            print(f"{name:6} the same play {same / len(examples):.1%} ", blunders(choices))


def noise_like(choices):
    """Noise on the net's equities, of the Gumbel kind, which loses as much as these choices do."""
    target, low, high = sum(chances @ losses for chances, losses in choices), 0.0, 0.3
    for _ in range(12):
        size = (low + high) / 2
        noisy = [((weights := np.exp(-losses / size)) / weights.sum(), losses) for _, losses in choices]
        low, high = (
            (size, high) if sum(chances @ losses for chances, losses in noisy) < target else (low, size)
        )
    return noisy


def blunders(choices):
    costs = np.concatenate([chances * losses for chances, losses in choices])
    is_blunder = np.array(
        [Mark.of(loss) is Mark.BLUNDER for _, losses in choices for loss in losses.tolist()]
    )
    pr, share = PR_SCALE * costs.sum() / len(choices), costs @ is_blunder / costs.sum()
    return f"PR at depth 0 {pr:4.1f}, {share:.0%} of it in blunders"


if __name__ == "__main__":
    app()
