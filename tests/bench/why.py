"""How many blunders get a why-line, each checked by a slow count: `python -m tests.bench.why`."""

import argparse
from collections import Counter
from itertools import islice

from engine.match.terms import Scoring
from engine.notation.files.reader import read_match
from engine.review.reviewer import review_game
from engine.review.verdicts import Kind, Mark
from engine.review.why import explain, why
from engine.rules.position import Variant
from engine.search.players import Medium
from tests.bench.review import JUDGES, games
from tests.conftest import NO_DATA, SHARED
from tests.engine.review.slow_counts import confirm, confirm_cube


def measure(name, played):
    """`swapped` counts the plays that would have a line too, were the played one the best."""
    found = Counter()
    for game in played:
        matches = [match for match, _ in game.moments()]
        for made in review_game(JUDGES(game.terms.variant), game).decisions:
            if made.counted and made.mark is Mark.BLUNDER:
                match = matches[made.index]
                fact = explain(match, made)
                found["plays" if made.kind is Kind.PLAY else "cubes", fact is not None] += 1
                if made.kind is Kind.PLAY:
                    steps = made.played.action.steps, made.choices[0].action.steps
                    found["swapped", why(match.turn, *steps[::-1]) is not None] += 1
                    if fact:
                        confirm(fact, match.position, *(match.turn.through(each).position for each in steps))
                elif fact:
                    confirm_cube(fact, match, made)
    kinds = "plays", "cubes", "swapped"
    print(
        f"{name}:",
        *(f"{kind} {found[kind, True]} of {found[kind, True] + found[kind, False]};" for kind in kinds),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=15, help="of Medium's long nardy")
    options = parser.parse_args()
    paths = sorted((SHARED / "backgammon" / "matches").glob("*"))
    if paths:
        real = (game for path in paths for game in read_match(path.read_bytes()).games)
        measure(f"{len(paths)} real matches", real)
    else:
        print(NO_DATA)
    measure("Medium's long nardy", islice(games(Variant.LONG, [Medium()] * 2, Scoring.MARS), options.games))


if __name__ == "__main__":
    main()
