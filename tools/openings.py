"""Makes the opening trainer's data for one game: `python -m tools.openings short`, or `long`."""

import json
import sys
from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from bot.domain.lessons.courses import FOLDER
from bot.domain.lessons.openings import FILE
from engine.match.actions import Play, Roll
from engine.match.match import Match
from engine.match.terms import Terms
from engine.notation.plays import write_play
from engine.review.reviewer import SHOWN
from engine.review.verdicts import DIGITS, MARK_FROM
from engine.rules.position import Variant
from engine.rules.turn import Dice
from engine.search.decisions import DEEPEST, Ranking
from engine.search.judge import Judge
from nets.judges import load_judges

ROLLS = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]
FIRST_ROLLS = [(high, low) for high, low in ROLLS if high != low]
SAMPLED = 60
"""Of each side's second turns in long nardy, where the head rule leaves the first ones next to no choice."""


def lines_of(variant: Variant) -> Iterator[tuple[Dice, ...]]:
    """The rolls that lead to each position."""
    random = Random(variant)
    if not variant.is_long:
        replies = [(first, reply) for first in FIRST_ROLLS for reply in ROLLS]
        yield from ((first,) for first in FIRST_ROLLS)
        yield from random.sample(replies, len(replies))
        return
    seen = set()
    while len(seen) < 2 * SAMPLED:
        later = 2 if len(seen) < SAMPLED else 3
        throws = (sorted((random.randint(1, 6), random.randint(1, 6)), reverse=True) for _ in range(later))
        if (rolls := (random.choice(FIRST_ROLLS), *map(tuple, throws))) not in seen:
            seen.add(rolls)
            yield rolls


def ranked(judge: Judge, match: Match) -> list[dict]:
    """The best play and its nearest rivals, by the deepest search."""
    ranking = Ranking(judge, match.turn, match.stakes)
    for depth in range(1, DEEPEST + 1):
        best, *others = ranking.candidates()[: SHOWN if depth == DEEPEST else 2 * SHOWN]
        rivals = [each for each in others if depth < DEEPEST or best.equity - each.equity < MARK_FROM[1]]
        ranking.deepen([each.index for each in (best, *(rivals or others[:1]))])
    deepest = [each for each in ranking.candidates() if each.depth == DEEPEST]
    return [
        {
            "play": write_play((turn := match.turn.ending(each.index)).steps, turn.hits),
            "loss": round(deepest[0].equity - each.equity, DIGITS),
            "win": round(each.win, DIGITS),
            "marses": [round(chance, DIGITS) for chance in each.marses],
            "steps": turn.steps,
        }
        for each in deepest
    ]


def openings(variant: Variant) -> Iterator[dict]:
    """Every play that leads to a position is the best one."""
    judge, known = load_judges()(variant), {}
    for rolls in lines_of(variant):
        match, played = Match.start(Terms(variant)), []
        for dice in rolls:
            match = match.after(Roll(dice))
            if (key := (match.position, dice)) not in known:
                known[key] = ranked(judge, match)
            played.append(known[key][0]["play"])
            match = match.after(Play(known[key][0]["steps"]))
        if len(plays := known[key]) > 1:
            listed = [{name: value for name, value in play.items() if name != "steps"} for play in plays]
            yield {"rolls": rolls, "played": played[:-1], "choices": listed}


if __name__ == "__main__":
    game = Variant(sys.argv[1])
    found = list(openings(game))
    if game.is_long:  # A sample has no order of its own, so the clearest come first.
        found.sort(key=lambda opening: -opening["choices"][1]["loss"])
    text = "".join(json.dumps(opening) + "\n" for opening in found)
    (FOLDER / game / FILE).write_text(text, encoding="utf-8")
