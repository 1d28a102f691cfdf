"""`nardy duel`: which of two computer players is stronger, and how sure that is."""

from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.levels import LEVELS, level_named
from bot.settings import Settings, SetupError

if TYPE_CHECKING:
    from engine.rules.position import Variant
    from engine.search.players import Player

PLAYERS = f"{LEVELS}, a depth from 0 to 3, wildbg, or a folder of nets"


def duel(
    first: Annotated[str, typer.Argument(help=f"One of: {PLAYERS}.")],
    second: Annotated[str, typer.Argument(help="Likewise. A folder plays at depth 0.")],
    variant: Annotated[Literal["short", "long"], typer.Option(help="The game.")] = "short",
    games: Annotated[int, typer.Option(min=4, max=10**9, help="Rounded up to whole pairs.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same dice.")] = 1,
    luck: Annotated[bool, typer.Option("--luck", help="Also give the points less the luck.")] = False,
) -> None:
    """Play two computer players against each other, each pair of games with mirrored dice.

    Levels and depths use the shipped nets.
    """
    from rich.console import Console
    from rich.progress import track

    from engine import duel as duels
    from engine.match.terms import Terms
    from engine.rules.position import Variant
    from nets import inference

    terms, random, count = Terms(Variant(variant)), Random(f"players {seed}"), (games + 1) // 2
    one, other = (_player(name, terms.variant, random) for name in (first, second))
    pairs = islice(
        duels.duel(terms, one, other, seed, inference.load(terms.variant) if luck else None), count
    )
    console = Console(stderr=True)
    shown = track(pairs, "Playing", count, console=console, transient=True, disable=not console.is_terminal)
    standing = duels.DuelScore.of(list(shown))
    print(f"{first} against {second}, {variant}, {2 * count} games (± one standard error)")
    print(f"wins           {standing.wins.mean:.1%} ± {standing.wins.error:.1%}")
    print(f"points a game  {standing.points.mean:+z.3f} ± {standing.points.error:.3f}")
    if luck:
        print(f"less the luck  {standing.adjusted.mean:+z.3f} ± {standing.adjusted.error:.3f}")


def _player(name: str, variant: "Variant", random: Random) -> "Player":
    from engine.search.decisions import DEEPEST
    from engine.search.players import Searcher, player_at
    from nets import inference
    from nets.habits import load_habits
    from nets.judges import load_judges

    if level := level_named(name):
        return player_at(level, inference.load(variant), load_habits(), random)
    if name in map(str, range(DEEPEST + 1)):
        return Searcher(inference.load(variant), int(name))
    if name == "wildbg":
        if variant.is_long:
            raise SetupError("wildbg does not play long nardy.")
        if not (folder := Settings.read().wildbg):
            raise SetupError("Set NARDY_WILDBG to a folder with wildbg's nets.")
        return Searcher(load_judges(folder)(variant))
    if not Path(name).is_dir():
        raise SetupError(f"{name} is no player. Choose {PLAYERS}.")
    try:
        return Searcher(inference.load(variant, Path(name)))
    except inference.UnusableNets as cause:
        raise SetupError(f"{cause} Is --variant {variant} their game?") from None
