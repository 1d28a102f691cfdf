"""How many blunders are explained, each checked by a slow count: `python -m tests.bench.why`.

Named rolls count only if a search of its own, two rolls deep and without the scout, finds most of the loss
in them. As a control, rolls drawn by lot are put to the same test.
"""

import argparse
from collections import Counter
from itertools import islice
from random import Random

from bot.domain.person import Person, Preferences
from bot.views.viewpoint import Viewpoint
from bot.views.why import Why
from bot.words import LANGUAGES
from engine.match.terms import Scoring
from engine.notation.files.reader import read_match
from engine.notation.ids import write_id
from engine.review.reviewer import review_game
from engine.review.verdicts import Kind, Mark
from engine.review.why import explained
from engine.rules.position import Variant
from engine.search.humanlike import Humanlike
from nets.habits import load_habits
from tests.bench.review import JUDGES, games
from tests.conftest import NO_DATA, SHARED
from tests.engine.review import slow_rolls
from tests.engine.review.slow_counts import confirm, confirm_cube


def blunders(played):
    for game in played:
        matches = [match for match, _ in game.moments()]
        for made in review_game(JUDGES(game.terms.variant), game).decisions:
            if made.counted and made.mark is Mark.BLUNDER:
                yield matches[made.index], explained(JUDGES(game.terms.variant), matches[made.index], made)


def checked(match, made, lots):
    """What there is to count of one blunder. A wrong figure raises."""
    judge, reason = JUDGES(match.terms.variant), made.reason
    if made.kind is not Kind.PLAY:
        confirm_cube(reason.fact, match, made)
        slow_rolls.confirm_exchange(judge, match, reason.fact)
        return ["a principle", "of the cube"]
    found, carries = [], False
    if reason.fact:
        after = (match.turn.through(choice.action.steps).position for choice in (reason.worse, reason.best))
        confirm(reason.fact, match.position, *after)
    if reason.rolls:
        losses, named = slow_rolls.losses_by_throw(judge, match, reason), [r.dice for r in reason.rolls.rolls]
        carries = slow_rolls.carry_most(named, losses)
        found += ["rolls named", *["that carry the loss"] * carries]
        found += ["drawn by lot that do"] * slow_rolls.carry_most(drawn_like(named, lots), losses)
    return [*found, "a principle" if reason.principle else "rolls alone" if carries else "neither"]


def drawn_like(rolls, lots):
    """As many doubles, and as many others."""
    doubles, every = sum(high == low for high, low in rolls), sorted(set(slow_rolls.THROWS))
    kinds = [roll for roll in every if roll[0] == roll[1]], [roll for roll in every if roll[0] != roll[1]]
    return lots.sample(kinds[0], doubles) + lots.sample(kinds[1], len(rolls) - doubles)


def show(match, made):
    mine, theirs = match.position.mine, match.position.opposing
    print(
        "\n" + write_id(match),
        *(f"{p}:{mine[p] or -theirs(p)}" for p in range(25, 0, -1) if mine[p] or theirs(p)),
    )
    for language in LANGUAGES:
        reader = Person(1, settings=Preferences(chosen_language=language, counts_down=True))
        view = Viewpoint(reader, match.terms.variant, made.side, made.side)
        played, best = (view.choice(match, choice.action) for choice in (made.played, made.choices[0]))
        print(f"{played} → {best}:", *Why(made.reason, match, view).told())


def measure(name, cases, shown):
    found, lots, count = Counter(), Random(1), 0
    for count, (match, made) in enumerate(cases, 1):
        found.update(checked(match, made, lots))
        if count <= shown:
            show(match, made)
    shares = (
        f"{kind} {found[kind]} ({found[kind] / count:.1%})"
        for kind in ("a principle", "rolls alone", "neither")
    )
    rest = (
        f"{kind} {found[kind]}"
        for kind in ("of the cube", "rolls named", "that carry the loss", "drawn by lot that do")
    )
    print(f"{name}, {count} blunders: {', '.join(shares)}; {', '.join(rest)}", flush=True)


def backgammon(options):
    if not (paths := sorted((SHARED / "backgammon" / "matches").glob("*"))):
        return print(NO_DATA)
    real = (game for path in paths for game in read_match(path.read_bytes()).games)
    return measure(f"{len(paths)} real matches", blunders(real), options.show)


def long_nardy(options):
    player = Humanlike(JUDGES(Variant.LONG), load_habits(), 15, Random(1))
    played = games(Variant.LONG, [player] * 2, Scoring.MARS)
    measure("pr15's long nardy", islice(blunders(played), options.blunders), options.show)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Variant, help="only short, or only long")
    parser.add_argument("--blunders", type=int, default=120, help="of pr15's long nardy")
    parser.add_argument("--show", type=int, default=0, help="so many explanations of each game")
    options = parser.parse_args()
    for variant, part in (Variant.SHORT, backgammon), (Variant.LONG, long_nardy):
        if options.game in (None, variant):
            part(options)


if __name__ == "__main__":
    main()
