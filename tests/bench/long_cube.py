"""Long nardy's cube and match table, measured by rollouts: `python -m tests.bench.long_cube fit|check`."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from unittest.mock import patch

import numpy as np
import typer

from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search import equity, long_cube
from engine.search.equity import payoffs, rolling_values
from engine.search.evaluator import WIN
from engine.search.janowski import efficiencies
from nets import inference
from tests.bench.recorded import CubePlayer, Recorded, rolled_out
from tests.bench.scores import written

MONEY = Stakes(Terms(Variant.LONG, Scoring.CUBE))
SCORES = [(2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (3, 5), (4, 5), (5, 5)]
"""The points that the sides still need."""

app = typer.Typer(add_completion=False)


@contextmanager
def cube_of(alone, shared, margins=equity.MARGINS[Variant.LONG]):
    """The engine with other figures."""

    def forget():
        for cached in payoffs, equity.equities_lost, equity.ladder, equity.score_value:
            cached.cache_clear()

    with patch.multiple(long_cube, ALONE=alone, SHARED=shared), patch.dict(equity.MARGINS, long=margins):
        forget()
        try:
            yield
        finally:
            forget()


def borrowed():
    """Backgammon's efficiency, and the table from a mars rate of a fifth."""
    return cube_of([1] * len(long_cube.ALONE), 1, (0.8, 0.195, 0.005))


class BorrowedCube(CubePlayer):
    def decisions(self, side, stakes):
        with borrowed():
            return super().decisions(side, stakes)


def fitted(games):
    """The figures of `long_cube` that bring its values nearest to the rolled-out ones, by least squares."""
    player, count = CubePlayer(games, 1), len(long_cube.ALONE) + 1
    rolling, efficiency = rolled_out(games, (player, player), player), efficiencies(True, games.boards)
    cubeless, found, columns = games.rolled_out_chances() @ payoffs(MONEY), [], []
    for stakes in MONEY, MONEY.doubled, MONEY.doubled.turned:
        values = np.where(
            games.is_first_sides, *(rolling(own)[games.going_on] for own in (stakes, stakes.turned))
        )
        found.append(values / stakes.cube - cubeless)
        dead, by_figure = rolling_values(games.chances, 0 * efficiency, stakes), []
        for *alone, shared in np.eye(count):
            with cube_of(alone, shared):
                by_figure.append((rolling_values(games.chances, efficiency, stakes) - dead) / stakes.cube)
        columns.append(np.transpose(by_figure))
    return np.linalg.lstsq(np.concatenate(columns), np.concatenate(found))[0]


def worth(games, players, referee, stakes):
    """Of each game to the first of `players`, who has these stakes and is on roll first half of the time."""
    one, other = rolled_out(games, players, referee), rolled_out(games, players[::-1], referee)
    return (one(stakes, before_cube=True)[0] - other(stakes.turned, before_cube=True)[0]) / 2


def report_margins(games):
    ends = games.rolled_out_chances()[: games.going_on.shape[1]]
    shares = (written(100 * (ends[:, margin] + ends[:, 3 + margin]), 1) for margin in range(3))
    print("Games that end in a single win, a mars, a koks, in %:", ", ".join(shares))


def report_duels(games):
    """Both cubes at the same depth, on the same games."""
    for depth in 0, 1:
        players = new, _ = CubePlayer(games, depth), BorrowedCube(games, depth)
        print(f"The cube against the borrowed one at depth {depth}")
        print("  points a game", written(worth(games, players, new, MONEY), 4))
        leads = []
        for away in SCORES if depth else [(5, 5)]:
            both = (worth(games, players, new, replace(MONEY, away=own)) for own in (away, away[::-1]))
            leads.append(50 * sum(both) / 2)
            new.expected.cache_clear()
        print(
            f"  % of the match in a game, over {len(leads)} scores",
            written(np.mean(leads, axis=0), 3),
            flush=True,
        )


def report_table(games):
    print("The leader's chance of the match in %: rolled out, less the table's, less the borrowed table's")
    for (mine, theirs), crawford in [*product(SCORES, [False]), *product([(1, 2), (1, 3), (1, 4)], [True])]:
        if mine < theirs:
            stakes, player = replace(MONEY, away=(mine, theirs), crawford=crawford), CubePlayer(games, 1)
            found, before = (
                worth(games, (player, player), player, stakes),
                replace(MONEY, away=(mine + 1, theirs)),
            )
            with borrowed():
                old = payoffs(before)[WIN]
            gaps = (f"{50 * (found.mean() - value):+.2f}" for value in (payoffs(before)[WIN], old))
            print(f"  {mine}-away {theirs}-away", written(50 + 50 * found, 2), *gaps, flush=True)


@app.command()
def fit(games: int = 2000, seed: int = 1):
    """The figures for engine/search/long_cube.py, and the margins for the table. Repeat until they settle."""
    judge = inference.load(Variant.LONG)
    recorded = Recorded.of(judge, games, seed)
    *alone, shared = fitted(recorded).round(2).tolist()
    print(f"ALONE = {tuple(alone)}, SHARED = {shared}")
    report_margins(recorded)
    print("Where the koks counts:")
    report_margins(Recorded.of(judge, games // 2, seed, koks=True))


@app.command()
def check(games: int = 4000, seed: int = 2):
    """On other games than those of the fit."""
    recorded = Recorded.of(inference.load(Variant.LONG), games, seed)
    report_margins(recorded)
    report_duels(recorded)
    report_table(recorded)


if __name__ == "__main__":
    app()
