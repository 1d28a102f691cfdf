"""Getting the compiled code ready before the first tap needs it."""

import logging
from functools import cache
from random import Random

from engine.compiled import cache_folder
from engine.match.actions import Play, Roll
from engine.match.match import Match
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.players import Level, decide, player_at
from nets.judges import Judges, load_judges

log = logging.getLogger(__name__)


@cache
def warm_up(judges: Judges) -> None:
    if not (ready := cache_folder("nets") / "ready").exists():
        log.info("Compiling the engine. This takes about half a minute, on the first start only.")
    for variant in Variant:
        match = Match.start(Terms(variant, Scoring.CUBE, 5)).after(Roll((3, 1)))
        while match.turn.choices == 1:  # A forced play asks no net, and long nardy opens with two.
            match = match.after(Play(match.turn.ending(0).steps)).after(Roll((3, 1)))
        match.most_to_lose(0)
        for level in (Level.MEDIUM, Level.MASTER):
            decide(player_at(level, judges(variant), Random()), match)
    ready.touch()


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    warm_up(load_judges())
