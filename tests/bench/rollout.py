"""Two plays rolled out beside GNU Backgammon: `python -m tests.bench.rollout`. Times are processor time."""

import argparse
import re
import time
from itertools import pairwise
from math import hypot

from engine.analysis import analyse_plays
from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.notation.ids import read_id
from engine.notation.plays import read_legs, readings
from engine.rollout import FULL, PlaysRollout, RolloutPlan
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from tests.bench.review import JUDGES, children_time
from tests.engine.notation.gnubg import GNUBG, gnubg

OPENING_43 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10"
ROLLED_OUT = re.compile(r"\d\. Rollout +(.+?) +Eq\.: +(\S+).*?\[.*?CF +(\S+)\]", re.DOTALL)


def theirs(xgid, trials):
    """Its two best plays, each with its equity and error, and the time that the rollout took."""
    setup = [
        "set threads 1",
        "set automatic roll off",
        "set player 0 human",
        "new game",
        f"set xgid {xgid}",
        "set jacoby off",
        "set beavers 0",
        f"set rollout trials {trials}",
        "set rollout seed 1",
        "set rollout chequerplay plies 0",
        "set rollout cubedecision plies 1",
        "hint 2",
        "cmark move set rollout 1 2",
    ]
    clock = [children_time()]
    for commands in setup, [*setup, "analyse rollout move", "hint 2"]:
        said = gnubg(*commands, timeout=None)
        clock.append(children_time())
    plays = [(play, float(equity), float(error)) for play, equity, error in ROLLED_OUT.findall(said)[-2:]]
    return plays, (clock[2] - clock[1]) - (clock[1] - clock[0])


def ours(turn, stakes, plays, trials):
    judge = JUDGES(turn.origin.variant)
    PlaysRollout.of(turn, stakes, plays, RolloutPlan(2, 2)).finished(judge)  # Loading is not timed.
    rollout, clock = PlaysRollout.of(turn, stakes, plays, RolloutPlan(trials, trials)), [time.process_time()]
    while not rollout.ending:
        rollout = rollout.advanced(judge)
        clock.append(time.process_time())
    longest = max(end - start for start, end in pairwise(clock))
    print(f"{turn.origin.variant}, {trials} trials: {clock[-1] - clock[0]:.1f} s, slices to {longest:.3f} s")
    return {play.steps: play for play in rollout.figures}


def beside_gnubg(xgid, trials):
    match = read_id(xgid)
    known, seconds = theirs(xgid, trials)
    print(f"gnubg, {trials} trials: {seconds:.1f} s")
    plays = [readings(match.turn, read_legs(play))[0].steps for play, *_ in known]
    found = ours(match.turn, match.stakes, plays, trials)
    for (play, equity, error), own in zip(known, map(found.get, plays), strict=True):
        print(
            f"{play:14} gnubg {equity:+.3f} ± {error:.3f}, ours {own.equity:+.3f} ± {own.error:.3f}:",
            f"{abs(own.equity - equity) / hypot(error, own.error):.1f} errors apart",
        )


def long_nardy(trials):
    turn = Turn.begin(Position.start(Variant.LONG), (6, 6)).ending(0)
    turn, stakes = Turn.begin(turn.position, (2, 1)), Stakes(Terms(Variant.LONG, Scoring.CUBE))
    plays = [play.steps for play in analyse_plays(JUDGES(Variant.LONG), turn, stakes, 0, 2)]
    ours(turn, stakes, plays, trials)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--xgid", default=OPENING_43, help="a position with dice")
    parser.add_argument("--trials", type=int, default=FULL.trials)
    parser.add_argument(
        "--long-trials", type=int, default=72, help="for timing long nardy, which has no peer"
    )
    options = parser.parse_args()
    if GNUBG:
        beside_gnubg(options.xgid, options.trials)
    else:
        print("skipped: the comparison needs gnubg")
    long_nardy(options.long_trials)


if __name__ == "__main__":
    main()
