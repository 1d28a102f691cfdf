"""Scores and times on real matches' decisions, beside the peers': `python -m tests.bench.backgammon`."""

from functools import partial
from importlib.util import find_spec

import typer

from engine.rules.position import Variant
from engine.search.players import Searcher
from nets import inference
from tests.bench.peers import GNUBG, Sage, gnubg_milliseconds
from tests.bench.scores import chosen_result, cube_loss, play_loss, read_cases, score
from tests.conftest import SHARED


def cube_action(searcher, question):
    verdict = searcher.weigh(question.position, question.stakes)
    return verdict.double, verdict.accept


def main(plays: int = 5000, cubes: int = 1500, deep: int = 1000, depth: int = 2, peers: bool = True):
    """Depths 0 to DEPTH. From depth 2 on, every engine gets only the first DEEP of each file."""
    if not (folder := SHARED / "backgammon").is_dir():
        raise SystemExit("No reference data: set NARDY_SHARED.")
    all_plays = read_cases(folder / "plays.jsonl.gz", plays)
    all_cubes = read_cases(folder / "cubes.jsonl.gz", cubes)
    judge = inference.load(Variant.SHORT)
    for plies in range(depth + 1):
        most = deep if plies >= 2 else None
        play_cases, cube_cases, ours = all_plays[:most], all_cubes[:most], Searcher(judge, plies)
        engines = {"ours": (partial(chosen_result, ours), partial(cube_action, ours))}
        if peers and find_spec("bgsage"):
            sage = Sage(plies)
            engines["Sage"] = sage.result, sage.cube_action
        print(f"depth {plies} {len(play_cases):>7} plays {len(cube_cases):>22} cubes")
        for name, (play, cube) in engines.items():
            cells = score(play_cases, play, play_loss), score(cube_cases, cube, cube_loss)
            print(f"  {name:6}", *cells, sep="   ", flush=True)
        if peers and GNUBG:
            print(f"  gnubg  {gnubg_milliseconds([case[0] for case in play_cases], plies):24.2f} ms")


if __name__ == "__main__":
    typer.run(main)
