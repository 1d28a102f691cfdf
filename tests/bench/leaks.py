"""Whether a planted weakness is found first: `python -m tests.bench.leaks`.

A player is Strong but for one habit, and meets Strong. The habits use none of the coach's counts.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from random import Random

from engine.duel import play_game
from engine.match.match import Phase
from engine.match.terms import Scoring, Terms
from engine.review.leaks import find_leak, sort_mistakes, tally_of
from engine.review.reviewer import judge_moment
from engine.review.themes import Category, Theme
from engine.review.verdicts import Review
from engine.rules.position import Variant
from engine.search.players import Searcher
from nets.judges import load_judges

HABIT = 0.25
"""The most equity that a player gives up for the habit."""


@dataclass(frozen=True)
class Weak(Searcher):
    liking: Callable = lambda mine, theirs: 0
    doubling: bool = True
    nerve: float = 1.0
    """It takes while the take costs less."""
    noise: float = 0.0
    random: Random = Random(1)

    def play(self, turn, stakes):
        best, *_ = candidates = self.rank(turn, stakes)
        return max(
            (candidate for candidate in candidates[:12] if best.equity - candidate.equity <= HABIT),
            key=lambda candidate: (
                self.liking(*turn.results[candidate.index].tolist()),
                candidate.equity + self.random.gauss(0, self.noise),
            ),
        ).index

    def doubles(self, position, stakes):
        return self.doubling and super().doubles(position, stakes)

    def takes(self, position, stakes):
        return self.weigh(position, stakes).take < self.nerve


def longest_row(mine, theirs):
    route = [*range(12, 0, -1), *range(24, 12, -1)]
    return max([3, *(len(list(row)) for held, row in groupby(mine[point] > 0 for point in route) if held)])


WEAKNESSES = {
    Variant.SHORT: {
        Theme.HITTING: {"liking": lambda mine, theirs: -theirs[25]},
        Theme.SAFETY: {"liking": lambda mine, theirs: min(mine[7:18].count(1), 2) * any(theirs[19:])},
        Theme.ANCHORS: {"liking": lambda mine, theirs: max(mine[18:23]) < 2},
        Category.MISSED_DOUBLE: {"doubling": False},
        Category.WRONG_TAKE: {"nerve": 9.0},
    },
    Variant.LONG: {
        Theme.HEAD: {"liking": lambda mine, theirs: mine[24]},
        Theme.POINTS: {"liking": lambda mine, theirs: mine[6:12].count(0) * (mine[24] > 0)},
        Theme.BLOCKS: {"liking": lambda mine, theirs: -longest_row(mine, theirs)},
        Category.WRONG_DROP: {"nerve": 0.5},
    },
}


def tally(judge, game, depth):
    """Of side 0, whose decisions alone are reviewed."""
    review = Review.of(
        item
        for index, (match, action) in enumerate(game.moments())
        if match.decider == 0 and (match.phase is not Phase.ROLL or match.offers_cube)
        for item in judge_moment(judge, match, action, index, depth)
    )
    return tally_of((heading, review.decisions[n].loss) for n, heading in sort_mistakes(game, review, [0]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10, help="with each weakness")
    parser.add_argument("--games", type=int, default=20, help="of each player")
    parser.add_argument("--depth", type=int, default=0, help="of the reviews")
    parser.add_argument(
        "--noise", type=float, default=0.04, help="in a player's equities, for other mistakes"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice = Random(options.seed)
    for variant, weaknesses in WEAKNESSES.items():
        judge = load_judges()(variant)
        for weakness, habit in weaknesses.items():
            terms = Terms(variant, Scoring.CUBE if isinstance(weakness, Category) else Scoring.MARS)
            players = Weak(judge, noise=options.noise, random=dice, **habit), Searcher(judge)
            started, named = time.process_time(), []
            for _ in range(options.players):
                games = (play_game(terms, players, dice) for _ in range(options.games))
                finding = find_leak([tally(judge, game, options.depth) for game in games])
                leak = finding and finding.leak
                named.append(leak and (leak.category if leak.theme is Theme.NONE else leak.theme))
            others = [str(name) for name in named if name is not weakness]
            print(
                f"{variant:5} {weakness:14} {named.count(weakness)} of {len(named)}",
                f"in {time.process_time() - started:.0f} s",
                *others,
                flush=True,
            )


if __name__ == "__main__":
    main()
