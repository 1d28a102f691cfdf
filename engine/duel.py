"""Two computer players against each other, in pairs of games with mirrored dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.match.actions import Action, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game
from engine.match.terms import Terms
from engine.search.decisions import luck_of
from engine.search.equity import unit_of
from engine.search.judge import Judge
from engine.search.players import Player, decide


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)))


@dataclass(frozen=True)
class Pair:
    """The first player's means over two games."""

    wins: float
    points: float
    luck: float


@dataclass(frozen=True)
class DuelScore:
    """The first player's, a game."""

    wins: Estimate
    points: Estimate
    adjusted: Estimate
    """The points less the luck."""

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> "DuelScore":
        return cls(
            Estimate.of([pair.wins for pair in pairs]),
            Estimate.of([pair.points for pair in pairs]),
            Estimate.of([pair.points - pair.luck for pair in pairs]),
        )


def play_game(terms: Terms, players: Sequence[Player], dice: Random) -> Game:
    match, actions = Match.start(terms), list[Action]()
    while match.in_game:
        action = decide(players[match.decider], match) or Roll((dice.randint(1, 6), dice.randint(1, 6)))
        actions.append(action)
        match = match.after(action)
    return Game(terms, (0, 0), False, tuple(actions))


def duel(terms: Terms, first: Player, second: Player, seed: int, referee: Judge | None) -> Iterator[Pair]:
    """Pairs without end. With a referee, the luck of each is measured."""
    seeds = Random(seed)
    while True:
        dice = seeds.random()
        games = (
            play_game(terms, (first, second), Random(dice)),
            play_game(terms, (second, first), Random(dice)),
        )
        points = [(score := game.end.score)[side] - score[1 - side] for side, game in enumerate(games)]
        luck = (_luck(referee, games[0]) - _luck(referee, games[1])) / 2 if referee else 0.0
        yield Pair(fmean(won > 0 for won in points), fmean(points), luck)


def _luck(judge: Judge, game: Game) -> float:
    """Side 0's, in points."""
    total = 0.0
    for before, action in game.moments():
        if isinstance(action, Roll) and (match := before.after(action)).phase is Phase.PLAY:
            luck = luck_of(judge, match.position, action.dice, match.stakes, before.phase is Phase.OPENING)
            total += (1 - 2 * match.mover) * luck * unit_of(match.stakes)
    return total
