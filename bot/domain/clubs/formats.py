"""The formats of a tournament, which say who meets whom.

A new one is a class here. Under its name each language gives it a case in the texts `format` and
`format-explained`, and the words that are typed for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.domain.clubs.pairing import Pair, Pairing

FORMATS: dict[str, "Format"] = {}
"""By name, in the order of the menu."""


@dataclass(frozen=True)
class Format:
    name: ClassVar[str]
    most_players: ClassVar[int]
    is_knockout: ClassVar[bool] = False
    """Whoever loses is out, and the picture is a bracket. Otherwise all play on, and a table ranks them."""

    def __init_subclass__(cls) -> None:
        FORMATS[cls.name] = cls()

    def __str__(self) -> str:
        return self.name

    def rounds(self, players: int) -> int:
        raise NotImplementedError

    def pairs(self, players: int, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """Of a round, counted from 1. Players are counted from 0, the best seed first, and None is a bye."""
        raise NotImplementedError


class Knockout(Format):
    name = "knockout"
    most_players = 64
    is_knockout = True

    def rounds(self, players: int) -> int:
        return (players - 1).bit_length()

    def pairs(self, players: int, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """From the top of the bracket down. The best seeds have the byes, and meet as late as can be."""
        order = [pairing.winner for pairing in earlier if pairing.round == number - 1]
        if number == 1:
            seeds = [0]
            while len(seeds) < players:
                seeds = [seed for better in seeds for seed in (better, 2 * len(seeds) - 1 - better)]
            order = [seed if seed < players else None for seed in seeds]
        return list(zip(order[::2], order[1::2], strict=True))


class RoundRobin(Format):
    name = "round-robin"
    most_players = 12

    def rounds(self, players: int) -> int:
        return players - 1 + players % 2

    def pairs(self, players: int, number: int, earlier: Sequence[Pairing]) -> list[Pair]:
        """All but the best seed go round a circle, so the best two meet last."""
        circle = list(range(1, players + players % 2))
        turn = -number % len(circle)
        ring = [0, *circle[turn:], *circle[:turn]]
        pairs = [(0, ring[1]), *(sorted((ring[1 + step], ring[-step])) for step in range(1, len(ring) // 2))]
        return [(first, second if second < players else None) for first, second in pairs]
