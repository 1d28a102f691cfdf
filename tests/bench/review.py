"""The review's speed and soundness: `python -m tests.bench.review [PART...]`. Times are processor time."""

import argparse
import os
import re
import time
import tracemalloc
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import correlation, fmean, median, stdev

from engine.duel import Estimate, play_game
from engine.match.actions import Play
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_match
from engine.review.reviewer import judge_moments, review_game
from engine.review.totals import Totals
from engine.review.verdicts import Decision
from engine.rules.position import Variant
from engine.search.equity import unit_of
from engine.search.players import Easy, Medium, Searcher
from nets.judges import load_judges
from tests.conftest import SHARED
from tests.engine.notation.gnubg import GNUBG, gnubg

TURNS = 60
JUDGES = load_judges()


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def games(variant, players, scoring=Scoring.CUBE):
    dice = Random(1)
    return (play_game(Terms(variant, scoring), players, dice) for _ in count())


def plays_of(game):
    return [i for i, action in enumerate(game.actions) if isinstance(action, Play)]


def cut(games, turns):
    """Those that are long enough, each cut to so many turns."""
    for game in games:
        if len(plays := plays_of(game)) >= turns:
            yield replace(game, actions=game.actions[: plays[turns - 1] + 1])


def weak_games(variant, turns):
    """Random play is the worst case: most of its moves are marked, and so judged twice."""
    return cut(games(variant, [Easy(Random(1))] * 2), turns)


def speed(options):
    for variant in Variant:
        medium = cut(games(variant, [Medium()] * 2, Scoring.MARS), TURNS)
        for name, played in ("random", weak_games(variant, TURNS)), ("Medium", medium):
            times = [timed(review_game, JUDGES(variant), game)[1] for game in islice(played, options.games)]
            print(f"{variant:5} {name}, {TURNS} turns: median {median(times):.2f} s, most {max(times):.2f} s")


def growth(options):
    """One game is reviewed once and then ten times over, since no game is ten times as long."""
    for variant in Variant:
        game = next(weak_games(variant, options.turns))
        seconds = [timed(stream, game, times)[1] for times in (1, 10)]
        peaks = [peak_megabytes(game, times) for times in (1, 10)]
        print(
            f"{variant:5} {options.turns} and {10 * options.turns} turns:",
            f"{seconds[0]:.2f} and {seconds[1]:.2f} s ({seconds[1] / seconds[0]:.1f} times),",
            f"peak {peaks[0]:.1f} and {peaks[1]:.1f} MB",
        )


def stream(game, times):
    return [review_game(JUDGES(game.terms.variant), game) for _ in range(times)]


def peak_megabytes(game, times):
    tracemalloc.start()
    stream(game, times)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def peer(options):
    paths = sorted((SHARED / "backgammon" / "matches").glob("*"), key=lambda path: path.stat().st_size)
    if not GNUBG or not paths:
        print("skipped: needs gnubg and the reference data")
        return
    ours, theirs = [], []
    print(f"{'':26}{'turns':>6}{'our s':>8}{'gnubg s':>8}{'our losses':>16}{'gnubg losses':>16}")
    for path in paths[: options.files]:
        played = read_match(path.read_bytes()).games
        reviews, seconds = timed(list, (review_game(JUDGES(Variant.SHORT), game) for game in played))
        ours += [Totals.of(reviews, side).loss for side in (0, 1)]
        losses, their_seconds = gnubg_review(path, options.plies)
        theirs += losses
        figures = (f"{figure:8.2f}" for figure in (seconds, their_seconds, *ours[-2:], *losses))
        print(f"{path.name:26}{sum(len(plays_of(game)) for game in played):6}", *figures, sep="")
    print(f"correlation of total losses with {options.plies}-ply: {correlation(ours, theirs):.3f}")


def gnubg_review(path, plies):
    """Each player's total loss, and the time that the analysis took."""
    setup = [
        "set threads 1",
        *(f"set analysis {kind} evaluation plies {plies}" for kind in ("chequerplay", "cubedecision")),
        f'import mat "{path}"',
    ]
    clock = [children_time()]
    for commands in setup, [*setup, "analyse match", "show statistics match"]:
        said = gnubg(*commands, timeout=None)
        clock.append(children_time())
    overall = re.findall(r"Error total EMG.*?\) +(\S+) +\(.*?\) +(\S+)", said)[-1]
    return [abs(float(loss)) for loss in overall], (clock[2] - clock[1]) - (clock[1] - clock[0])


def children_time():
    return os.times().children_user + os.times().children_system


def luck(options):
    for variant in Variant:
        judge = JUDGES(variant)
        played = islice(games(variant, [Searcher(judge)] * 2, Scoring.MARS), options.luck_games)
        reviews = [review_game(judge, game, 0) for game in played]
        for side in 0, 1:
            found = Estimate.of([Totals.of([review], side).luck for review in reviews])
            print(f"{variant:5} side {side}, {len(reviews)} games: {found.mean:+.4f} ± {found.error:.4f}")


def residual(options):
    for variant in Variant:
        strong = Searcher(JUDGES(variant))
        for scoring, opponent in (Scoring.MARS, Medium()), (Scoring.CUBE, strong):
            played = islice(games(variant, [strong, opponent], scoring), options.played_games)
            results, rests = zip(*map(result_and_rest, played), strict=True)
            found = Estimate.of(rests)
            print(
                f"{variant:5} {scoring}: result - (luck - losses) =",
                f"{found.mean:+.3f} ± {found.error:.3f} points,",
                f"mean size {fmean(map(abs, rests)):.3f}, deviation {stdev(rests):.3f}",
                f"against the results' {stdev(results):.3f}",
            )


def result_and_rest(game):
    """Side 0's result in points, and what luck and losses leave unexplained of it."""
    units = [unit_of(match.stakes) for match, _ in game.moments()]
    explained = sum(
        (1 - 2 * item.side) * units[item.index] * (-item.loss if isinstance(item, Decision) else item.amount)
        for item in judge_moments(JUDGES(game.terms.variant), game)
    )
    result = game.end.score[0] - game.end.score[1]
    return result, result - explained


def main():
    parts = {part.__name__: part for part in (speed, growth, peer, luck, residual)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(parts), help="which to run")
    parser.add_argument("--games", type=int, default=5, help="speed: games of each kind")
    parser.add_argument("--turns", type=int, default=TURNS, help="growth: the smaller size")
    parser.add_argument("--files", type=int, help="peer: only so many files, the smallest")
    parser.add_argument("--plies", type=int, default=2, help="peer: gnubg's depth")
    parser.add_argument("--luck-games", type=int, default=1000, help="luck: games of each variant")
    parser.add_argument("--played-games", type=int, default=50, help="residual: games of each kind")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part {', '.join(unknown)}: choose from {', '.join(parts)}")
    for variant in Variant:
        stream(next(weak_games(variant, 2)), 1)  # Loading and compiling are not timed.
    for name in options.parts:
        print(f"\n{name}")
        parts[name](options)


if __name__ == "__main__":
    main()
