"""The tables of a tournament and of a season."""

from dataclasses import dataclass, replace

from bot.domain.clubs.formats import RoundRobin
from bot.domain.clubs.ranking import ranking
from bot.domain.clubs.scorecard import buchholz
from bot.domain.clubs.season import Tally, placed
from bot.domain.clubs.tournament import Tournament
from bot.views.clubs.names import distinct_names
from bot.words import Words


@dataclass(frozen=True)
class Placing:
    place: int
    player: int
    cells: tuple[str, ...]


def table_headings(tournament: Tournament, words: Words) -> tuple[str, ...]:
    tie_break = "±" if _goes_by_points(tournament) else words("table-buchholz")
    return words("season-won"), words("season-lost"), tie_break


def placings(tournament: Tournament) -> list[Placing]:
    cards = tournament.cards

    def cells(player: int) -> tuple[str, ...]:
        card = cards[player]
        tie_break = signed(card.difference) if _goes_by_points(tournament) else buchholz(cards, player)
        return str(card.wins), str(card.losses), str(tie_break)

    return [Placing(place, player, cells(player)) for place, player in enumerate(ranking(tournament), 1)]


def tie_breaks(tournament: Tournament, words: Words) -> str:
    if _goes_by_points(tournament):
        return words("tie-breaks")
    return words("tie-breaks-buchholz", lives=tournament.plan.format.lives)


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def season_places(tallies: list[Tally], words: Words) -> list[tuple[int, Tally]]:
    """No two with one name."""
    names = distinct_names([(one.person, one.name) for one in tallies], words)
    return placed([replace(one, name=name) for one, name in zip(tallies, names, strict=True)])


def _goes_by_points(tournament: Tournament) -> bool:
    return isinstance(tournament.plan.format, RoundRobin)
