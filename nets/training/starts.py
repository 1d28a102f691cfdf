"""Where the games of a training run begin."""

from random import Random

import numpy as np

from engine.duel import play_game
from engine.match.actions import Play
from engine.match.terms import Terms
from engine.rules.position import Position, Variant
from engine.rules.steps import Boards
from engine.search.judge import Judge
from engine.search.players import Level, player_at
from nets.habits import load_habits
from nets.training.rarity import Rarity, rarities

SHARES = {Variant.SHORT: (0.2, 0.25, 0.5, 0.05), Variant.LONG: (0.6, 0.15, 0.05, 0.2)}
"""Of the opening, of other players' positions, of the rare ones among those, and of the disputed ones."""
OTHER_PLAYERS = (Level.EASY, Level.MEDIUM, *map(Level.at, (10, 15, 20, 25)))
WEIGHTS = {Rarity.BACK_GAME: 6, Rarity.DEEP_PRIME: 1, Rarity.CONTAINMENT: 1}
"""The other two also come of back games."""
KEPT, KEPT_DISPUTED = 100_000, 2_000


class Starts:
    def __init__(self, variant: Variant, random: np.random.Generator, people: Boards | None = None) -> None:
        """`people` are the positions of their matches."""
        self._variant, self._random = variant, random
        self._opening = Position.start(variant).board[None]
        self._people = self._opening if people is None else people
        self._peoples_rare = np.concatenate((self._opening, self._rare(self._people)))
        self._watched = self._watched_rare = self._disputed = self._opening

    def draw(self, count: int) -> Boards:
        pools = (
            [self._opening],
            [self._people, self._watched],
            [self._peoples_rare, self._watched_rare],
            [self._disputed],
        )
        counts = self._random.multinomial(count, SHARES[self._variant])
        return np.concatenate([*map(self._draw_from, pools, counts)])

    def watch_a_game(self, judge: Judge) -> None:
        """One between two of the weak and the human-like levels."""
        random = Random(self._random.random())
        players = [player_at(each, judge, load_habits(), random) for each in random.sample(OTHER_PLAYERS, 2)]
        moments = play_game(Terms(self._variant), players, random).moments()
        boards = np.array([match.position.board for match, action in moments if isinstance(action, Play)])
        self._watched = np.concatenate((self._watched, boards))[-KEPT:]
        self._watched_rare = np.concatenate((self._watched_rare, self._rare(boards)))[-KEPT:]

    def add_disputed(self, boards: Boards) -> None:
        """Those on which the net and its search disagree."""
        self._disputed = np.concatenate((self._disputed, boards))[-KEPT_DISPUTED:]

    def _rare(self, boards: Boards) -> Boards:
        found = rarities(self._variant, boards).items()
        return np.concatenate([boards[mask].repeat(WEIGHTS[kind], axis=0) for kind, mask in found])

    def _draw_from(self, pools: list[Boards], count: int) -> Boards:
        """As if they were one."""
        sizes = np.array([*map(len, pools)])
        counts = self._random.multinomial(count, sizes / sizes.sum())
        return np.concatenate([*map(self._random.choice, pools, counts)])
