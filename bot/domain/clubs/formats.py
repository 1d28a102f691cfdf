"""The formats of a tournament, which say who meets whom, when it ends, and who stands where.

A new one is a class here. Under its name each language gives it a case in the texts `format` and
`format-explained`, and the words that are typed for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import ClassVar

from bot.domain.clubs.pairing import Pair, Pairing
from bot.domain.clubs.scorecard import Scorecard, buchholz
from bot.domain.clubs.swiss import swiss_pairs

Cards = Sequence[Scorecard]
"""Of the players, who are counted from 0, the best seed first."""


@dataclass(frozen=True)
class Format:
    name: ClassVar[str]
    most_players: ClassVar[int]
    is_knockout: ClassVar[bool] = False
    """Winners move up a bracket, which is its picture. Otherwise a table ranks the players."""
    bye_wins: ClassVar[bool] = True
    follows_results: ClassVar[bool] = False
    """Each round is paired by a worker, from the results so far. So players can join at any round."""

    lives: int = 0
    """The losses after which a player is out. With 0 nobody ever is."""

    def __str__(self) -> str:
        return self.name

    def variations(self) -> Sequence["Format"]:
        return [self]

    def rounds(self, players: int) -> int:
        """0 if that depends on the results."""
        raise NotImplementedError

    def is_over(self, cards: Cards, number: int) -> bool:
        """Once this round is decided."""
        return number == self.rounds(len(cards))

    def pairs(self, cards: Cards, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """Of a round, counted from 1. None is a bye."""
        raise NotImplementedError

    def place(self, cards: Cards, player: int) -> tuple[float, ...]:
        """The lower the better: by the round of leaving, then by wins, then by the opponents' wins."""
        card = cards[player]
        lasted = card.out_in or (card.last_round if card.has_left else inf)
        survival = (-lasted, card.losses if card.is_alive else 0) if self.lives else ()
        return *survival, -card.wins, -buchholz(cards, player), -card.earned, card.has_left


@dataclass(frozen=True)
class Knockout(Format):
    name = "knockout"
    most_players = 64
    is_knockout = True

    lives: int = 1

    def rounds(self, players: int) -> int:
        return (players - 1).bit_length()

    def pairs(self, cards: Cards, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """From the top of the bracket down. The best seeds have the byes, and meet as late as can be."""
        order = [pairing.winner for pairing in earlier if pairing.round == number - 1]
        if number == 1:
            seeds = [0]
            while len(seeds) < len(cards):
                seeds = [seed for better in seeds for seed in (better, 2 * len(seeds) - 1 - better)]
            order = [seed if seed < len(cards) else None for seed in seeds]
        return list(zip(order[::2], order[1::2], strict=True))


@dataclass(frozen=True)
class RoundRobin(Format):
    name = "round-robin"
    most_players = 12
    bye_wins = False

    def rounds(self, players: int) -> int:
        return players - 1 + players % 2

    def pairs(self, cards: Cards, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """All but the best seed go round a circle, so the best two meet last."""
        players = len(cards)
        circle = list(range(1, players + players % 2))
        turn = -number % len(circle)
        ring = [0, *circle[turn:], *circle[:turn]]
        pairs = [(0, ring[1]), *(sorted((ring[1 + step], ring[-step])) for step in range(1, len(ring) // 2))]
        return [(first, second if second < players else None) for first, second in pairs]

    def place(self, cards: Cards, player: int) -> tuple[float, ...]:
        """By wins, wins among those who are level, and point difference. Those who left come last."""
        card = cards[player]
        level = card.has_left, card.wins
        among_equals = sum((cards[other].has_left, cards[other].wins) == level for other in card.beaten)
        return card.has_left, -card.wins, -among_equals, -card.difference


@dataclass(frozen=True)
class Swiss(Format):
    """Until so many losses, or with no lives for a fixed number of rounds."""

    name = "swiss"
    most_players = 128
    follows_results = True
    LIVES: ClassVar = range(1, 4)
    ROUNDS: ClassVar = range(2, 16)

    lives: int = 2
    fixed: int = 0

    def __str__(self) -> str:
        return f"swiss-lives-{self.lives}" if self.lives else f"swiss-rounds-{self.fixed}"

    def variations(self) -> Sequence["Swiss"]:
        return [*map(Swiss, self.LIVES), *(Swiss(0, rounds) for rounds in self.ROUNDS)]

    def rounds(self, players: int) -> int:
        return self.fixed

    def is_over(self, cards: Cards, number: int) -> bool:
        return 0 < self.fixed <= number or sum(card.is_alive for card in cards) < 2

    def pairs(self, cards: Cards, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        alive = ((player, card) for player, card in enumerate(cards) if card.is_alive)
        return swiss_pairs(cards, {n: card.losses if self.lives else -card.wins for n, card in alive})


FORMATS = {kind.name: kind() for kind in Format.__subclasses__()}
"""By name, in the order of the menu."""
VARIATIONS = {str(each): each for kind in FORMATS.values() for each in kind.variations()}
"""Every format that can be chosen, by how it is stored."""
