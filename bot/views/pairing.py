"""A tournament's match that has yet to start, as one of its players sees it."""

from dataclasses import dataclass

from bot.domain.clubs.tournament import Tournament
from bot.views.clubs import plan_terms, player_names, round_name
from bot.words import Words


@dataclass(frozen=True)
class PairingView:
    tournament: int
    round: int
    stage: str
    terms: str
    opponent: str
    is_ready: bool
    is_awaited: bool
    """The opponent is ready."""


def pairing_views(tournaments: list[Tournament], person: int, now: float, words: Words) -> list[PairingView]:
    """`now` is the running time."""
    return [
        PairingView(
            tournament.id,
            bout.round,
            round_name(tournament, bout.round, words),
            plan_terms(tournament.plan, words),
            player_names(tournament, words)[opponent],
            is_ready=tournament.is_ready(bout, bout.side_of(player), now),
            is_awaited=tournament.is_ready(bout, bout.side_of(opponent), now),
        )
        for tournament in tournaments
        if (player := tournament.player_of(person)) is not None
        and (bout := tournament.bout_of(player, tournament.round))
        and bout.is_open
        and not bout.table
        and (opponent := bout.opponent_of(player)) is not None
    ]
