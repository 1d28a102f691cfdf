"""Taps a turn, Done included, for a player who makes Strong's plays by the shortest way on the keyboard."""

from random import Random
from statistics import fmean

import typer

from engine.duel import play_game
from engine.match.actions import Play
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.search.players import Searcher
from nets.judges import load_judges
from tests.bot.chat.kit.tapping import finished_by_taps


def taps_for(turn, steps):
    if turn.choices == 1:
        return 0
    wanted = turn.through(steps).position
    return 1 + next(taps for position, taps in finished_by_taps(turn) if position == wanted)


def main(games: int = 30):
    for variant in Variant:
        strong, dice = Searcher(load_judges()(variant)), Random(1)
        played = [play_game(Terms(variant), (strong, strong), dice) for _ in range(games)]
        moments = [moment for game in played for moment in game.moments()]
        taps = [taps_for(match.turn, action.steps) for match, action in moments if isinstance(action, Play)]
        print(
            f"{variant}: {fmean(taps):.2f} taps a turn over {len(taps)} turns;"
            f" {fmean(filter(None, taps)):.2f} over those that do not play themselves"
        )


if __name__ == "__main__":
    typer.run(main)
