"""The human-like levels, measured: `python -m tests.bench.humanlike review`, `rungs` or `agreement`."""

import gc
import statistics
from itertools import islice, pairwise
from math import sqrt
from random import Random

import numpy as np
import typer

from bot.cli.people import situations_in
from bot.domain.ladder import RUNG_PRS
from engine.duel import Estimate, play_game
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import review_game
from engine.review.totals import PR_SCALE
from engine.review.verdicts import Kind
from engine.rules.position import Variant
from engine.search.humanlike import Humanlike
from engine.search.options import MOST_OPTIONS
from engine.search.temptations import BLUNDER, Temptations
from nets import inference
from nets.habits import load_habits
from nets.training.people import examples_of, read_archive, telling_situations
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
        gc.freeze()  # Or a play's time would include a sweep of the earlier reviews.
        random = Random(f"review {pr} {seed}")
        player = Timed(Humanlike(judge, load_habits(), pr, random))
        played = [play_game(terms, (player, player), random) for _ in range(games)]
        reviews = [[each for each in review_game(judge, game).decisions if each.counted] for game in played]
        cubes = [[each for each in decisions if each.kind is not Kind.PLAY] for decisions in reviews]
        times = player.milliseconds[1:]  # Loading is not thinking.
        print(
            f"{variant} {scoring} pr{pr:<2}  PR {rated(reviews)}",
            f"the cube alone {rated(cubes)}" if any(cubes) else "",
            f"a play in {statistics.fmean(times):.1f} ms, 99% in {np.percentile(times, 99):.1f} ms,"
            f" all in {max(times):.1f} ms",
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
def rungs(variant: Variant, games: int = 400, seed: int = 1, only: list[int] | None = None):
    """Each rung of the ladder, or ONLY those of these PRs, against the one below."""
    judge = inference.load(variant)
    for prs in pairwise(RUNG_PRS):
        if only and prs[1] not in only:
            continue
        below, above = (Humanlike(judge, load_habits(), pr, Random(f"rung {pr} {seed}")) for pr in prs)
        report(f"pr{above.pr} v pr{below.pr}", variant, above, below, games, seed + above.pr, judge)


@app.command()
def agreement(matches: int = 200):
    """The chance of the person's own play, in the first MATCHES of those that training left out."""
    if not (folder := SHARED / "backgammon").is_dir():
        raise SystemExit("No reference data: set NARDY_SHARED.")
    barred = situations_in([folder / "plays.jsonl.gz", folder / "cubes.jsonl.gz"])
    records = read_archive(folder / "people.tar.xz")
    unseen = (record for record in records if not barred.isdisjoint(telling_situations(record)))
    habits, judge = load_habits(), inference.load(Variant.SHORT)
    examples = list(examples_of(judge, islice(unseen, matches)))
    rolls = Temptations.stacked([Temptations.of(each.options, habits.appeal) for each in examples])
    made = np.array([[each.made == index for index in range(MOST_OPTIONS)] for each in examples])
    is_option = np.arange(MOST_OPTIONS) < np.array([[len(each.options.indices)] for each in examples])
    glaring = (made & np.isinf(rolls.appeals)).sum() / len(made)
    print(f"{len(made):,} plays, of which {glaring:.1%} are errors that no prN would make")
    print(described("people", made, made, rolls.losses))
    for pr in (5, 10, 20):
        slack = habits.temper(pr, Terms(Variant.SHORT, Scoring.CUBE)).slack
        noise = noise_that_loses(rolls.mean_loss(slack), rolls.losses, is_option)
        print(described(f"pr{pr}", rolls.chances(slack), made, rolls.losses))
        print(described("noise", noise, made, rolls.losses))


def noise_that_loses(target, losses, is_option):
    """The chances of each play under Gumbel noise on the net's equities."""
    low, high = 0.0, 0.3
    for _ in range(16):
        size = (low + high) / 2
        weights = is_option * np.exp(-losses / size)
        chances = weights / weights.sum(axis=1, keepdims=True)
        low, high = (size, high) if (chances * losses).sum(axis=1).mean() < target else (low, size)
    return chances


def described(name, chances, made, losses):
    same, costs = Estimate.of((chances * made).sum(axis=1).tolist()), chances * losses
    return (
        f"{name:6} the same play {same.mean:6.1%} ± {same.error:.1%}"
        f"  PR at depth 0 {PR_SCALE * costs.sum() / len(made):4.1f}"
        f"  lost in blunders {costs[losses >= BLUNDER].sum() / costs.sum():.0%}"
    )


if __name__ == "__main__":
    app()
