"""Each level against the one below, and how long Master thinks: `python -m tests.bench.levels`."""

import statistics
import time
from itertools import islice
from random import Random

import typer

from engine.duel import DuelScore, duel
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.search.players import Easy, Master, Medium, Searcher
from nets import inference, wildbg
from tests.conftest import SHARED


class Timed:
    """A player whose plays are timed, the forced ones apart."""

    def __init__(self, player):
        self._player, self.milliseconds = player, []

    def __getattr__(self, name):
        return getattr(self._player, name)

    def play(self, turn, stakes):
        started = time.process_time()
        chosen = self._player.play(turn, stakes)
        if turn.choices > 1:
            self.milliseconds.append(1000 * (time.process_time() - started))
        return chosen


def report(title, variant, first, second, games, seed, referee=None):
    standing = DuelScore.of(list(islice(duel(Terms(variant), first, second, seed, referee), games // 2)))
    wins, points, adjusted = standing.wins, standing.points, standing.adjusted
    print(
        f"  {title:18} {games:6} games  wins {wins.mean:6.1%} ± {wins.error:.1%}",
        f"points {points.mean:+z.3f} ± {points.error:.3f}",
        f"less the luck {adjusted.mean:+z.3f} ± {adjusted.error:.3f}" if referee else "",
        sep="  ",
        flush=True,
    )


def main(
    games: int = 2000,
    wildbg_games: int = 10_000,
    master_games: int = 2000,
    seed: int = 1,
    only: Variant | None = None,
):
    """With ONLY, each of the two games can have a core of its own."""
    for variant in [only] if only else Variant:
        print(variant)
        judge = inference.load(variant)
        strong, master = Searcher(judge), Timed(Master(judge))
        report("Medium v Easy", variant, Medium(), Easy(Random(seed)), games, seed)
        report("Strong v Medium", variant, strong, Medium(), games, seed)
        if not variant.is_long and (folder := SHARED / "backgammon" / "wildbg").is_dir():
            report(
                "Strong v wildbg", variant, strong, Searcher(wildbg.load(folder)), wildbg_games, seed, judge
            )
        report("Master v Strong", variant, master, strong, master_games, seed, judge)
        cuts = statistics.quantiles(master.milliseconds, n=100, method="inclusive")
        shares = (f"{share}% in {cuts[share - 1]:.0f} ms" for share in (50, 95, 99))
        print(f"  Master's plays     {', '.join(shares)}, all in {max(master.milliseconds):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
