"""Finding the temper at which the human-like player earns each PR.

Reviewing games at every guess would take hours. So the losses to expect are summed at depth 0 over the
decisions of some games, and what the review's deeper look adds is measured once.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import exp, log
from random import Random
from statistics import fmean

from engine.duel import play_game
from engine.match.actions import Play
from engine.match.stakes import Stakes
from engine.match.terms import Scoring, Terms
from engine.review.reviewer import INDIFFERENT, OBVIOUS, weigh
from engine.review.totals import PR_SCALE
from engine.rules.position import Position, Variant
from engine.rules.turn import Turn
from engine.search.decisions import CubeVerdict, weigh_cube
from engine.search.humanlike import CALIBRATED_PRS, Temper, double_chance, take_chance
from engine.search.judge import Judge
from engine.search.options import Options
from engine.search.players import Searcher
from engine.search.temptations import Appeal, Temptations

SLACKS = (-4.0, 4.0)
LOG_DOUBTS = (log(0.001), log(1))
LEAST_OWN_PR = 0.2
"""Even where the net alone errs as much as the name allows, the player has a little of its own."""
REVIEWED_PER_GAME = 25
"""For each game that is played at a strength, so many plays show what the review adds."""


@dataclass
class Recorder:
    """Plays with one temper, and notes its decisions."""

    judge: Judge
    appeal: Appeal
    temper: Temper
    random: Random
    plays: list[Temptations] = field(default_factory=list)
    chances_to_double: list[CubeVerdict] = field(default_factory=list)
    doubles_faced: list[CubeVerdict] = field(default_factory=list)

    def play(self, turn: Turn, stakes: Stakes) -> int:
        if turn.choices == 1:
            return 0
        options = Options.of(self.judge, turn, stakes)
        temptations = Temptations.of(options, self.appeal)
        if options.spread > INDIFFERENT:
            self.plays.append(temptations)
        return self.random.choices(options.indices, temptations.chances(self.temper.slack).tolist())[0]

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        self.chances_to_double.append(verdict := weigh_cube(self.judge, position, stakes, 0))
        return self.random.random() < double_chance(verdict, self.temper.doubt)

    def takes(self, position: Position, stakes: Stakes) -> bool:
        self.doubles_faced.append(verdict := weigh_cube(self.judge, position, stakes, 0))
        return self.random.random() < take_chance(verdict, self.temper.doubt)


def calibrate(
    judge: Judge, appeal: Appeal, variant: Variant, games: int, random: Random
) -> Iterator[tuple[Scoring, list[Temper]]]:
    """For each scoring, the temper of each of CALIBRATED_PRS. It plays `games` games for each temper."""
    added = review_floor(judge, appeal, Terms(variant), REVIEWED_PER_GAME * games, random)
    targets = [max(pr - added, LEAST_OWN_PR) for pr in CALIBRATED_PRS]
    for scoring in Scoring:
        recorders = [Recorder(judge, appeal, _guess(pr), random) for pr in CALIBRATED_PRS]
        for recorder in recorders * games:
            play_game(Terms(variant, scoring), (recorder, recorder), random)
        # Weaker play leads to other positions, so only the neighbouring strengths lend theirs.
        near = [recorders[max(at - 1, 0) : at + 2] for at in range(len(recorders))]
        yield scoring, [*map(_temper_for, targets, near)]


def review_floor(judge: Judge, appeal: Appeal, terms: Terms, plays: int, random: Random) -> float:
    """The PR that the review gives to the net's first choices, in games of middling strength."""

    def losses() -> Iterator[float]:
        player = Recorder(judge, appeal, _guess(10), random)
        while True:
            for match, action in play_game(terms, (player, player), random).moments():
                if isinstance(action, Play) and random.random() < 1 / 3:  # Of more games, for variety.
                    best = match.turn.ending(Searcher(judge).play(match.turn, match.stakes))
                    if (decision := weigh(judge, match, Play(best.steps))).counted:
                        yield decision.loss

    return PR_SCALE * fmean(islice(losses(), plays))


def _guess(pr: float) -> Temper:
    """Near enough to lead to the right kind of positions."""
    return Temper(log(pr / 5), pr / 100)


def _temper_for(pr: float, recorders: Sequence[Recorder]) -> Temper:
    plays = Temptations.stacked([play for recorder in recorders for play in recorder.plays])
    doubles = [verdict for recorder in recorders for verdict in recorder.chances_to_double]
    answers = [verdict for recorder in recorders for verdict in recorder.doubles_faced]
    slack = _solve(plays.mean_loss, pr / PR_SCALE, *SLACKS)
    doubt = (
        exp(_solve(lambda value: _cube_pr(doubles, answers, exp(value)), pr, *LOG_DOUBTS)) if doubles else 1
    )
    return Temper(round(slack, 3), round(doubt, 4))


def _cube_pr(doubles: Sequence[CubeVerdict], answers: Sequence[CubeVerdict], doubt: float) -> float:
    """An obvious no-double counts only when it is got wrong."""
    choices = [(each.gain, double_chance(each, doubt), each.gain < -OBVIOUS) for each in doubles]
    choices += [(each.drop - each.take, take_chance(each, doubt), False) for each in answers]
    loss = sum(max(gain, 0) - gain * chance for gain, chance, _ in choices)
    return PR_SCALE * loss / sum(chance if is_obvious else 1 for _, chance, is_obvious in choices)


def _solve(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    """The nearer end, if the target is out of reach."""
    for _ in range(14):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return (low + high) / 2
