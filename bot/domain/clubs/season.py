"""A club's season, and how its members stand in it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Season:
    id: int
    club: int
    number: int
    began: float
    ended: float | None = None


@dataclass(frozen=True)
class Tally:
    """One player's matches of one game in one season. A single game counts as a match."""

    person: int
    """Or a guest, as by `Entrant.who`."""
    name: str
    won: int
    lost: int
    rating: float
    """In the club, at the season's end."""


def placed(tallies: list[Tally]) -> list[tuple[int, Tally]]:
    """By the most wins, then the fewest losses. Those who are level share a place."""
    places: dict[tuple[int, int], int] = {}
    ordered = sorted(tallies, key=lambda tally: (-tally.won, tally.lost, -tally.rating))
    return [(places.setdefault((tally.won, tally.lost), n), tally) for n, tally in enumerate(ordered, 1)]
