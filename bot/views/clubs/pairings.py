"""A tournament's pairings, as a player finds their own and as the room reads them all."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Plan, Tournament
from bot.views.clubs.names import player_names, round_name
from bot.words import Words


@dataclass(frozen=True)
class PairingView:
    """One's own, while its match has yet to start or to be reported."""

    tournament: int
    round: int
    stage: str
    plan: Plan
    opponent: str
    is_ready: bool
    is_awaited: bool
    """The opponent is ready."""
    board: int | None = None


def pairing_views(tournaments: list[Tournament], person: int, now: float, words: Words) -> list[PairingView]:
    """`now` is the running time."""
    return [
        PairingView(
            tournament.id,
            pairing.round,
            round_name(tournament, pairing.round, words),
            tournament.plan,
            player_names(tournament, words)[opponent],
            is_ready=tournament.is_ready(pairing, pairing.side_of(player), now),
            is_awaited=tournament.is_ready(pairing, pairing.side_of(opponent), now),
            board=pairing.board,
        )
        for tournament in tournaments
        if (player := tournament.player_of(person)) is not None
        and (pairing := tournament.pairing_of(player, tournament.round))
        and pairing.is_open
        and not pairing.table
        and (opponent := pairing.opponent_of(player)) is not None
    ]


def mark(pairing: Pairing, side: int) -> str:
    """As in chess, a match that was not won on points is a plus and a minus."""
    if score := pairing.counted_score:
        return str(score[side])
    if pairing.is_open or pairing.is_bye:
        return ""
    return "+" if pairing.winner == pairing.players[side] else "−"


def pair_line(pairing: Pairing, names: Sequence[str]) -> str:
    pair = " – ".join(names[player] for player in pairing.players if player is not None)
    return f"{pairing.board}. {pair}" if pairing.board else pair


def report_line(pairing: Pairing, names: Sequence[str], words: Words) -> str:
    """What one of its players has said of it, if anything."""
    if pairing.report is None or pairing.reporter is None:
        return ""
    both, score = [names[player] for player in pairing.players if player is not None], pairing.report
    return words(
        "score-reported",
        reporter=both[pairing.reporter],
        winner=both[score[1] > score[0]],
        score=f"{max(score)}:{min(score)}",
    )


def pairing_state(tournament: Tournament, pairing: Pairing, words: Words) -> str:
    if pairing.is_bye:
        return words("pairing-state", state="bye")
    if pairing.is_disputed:
        return words("pairing-state", state="disputed")
    if pairing.report:
        return words("pairing-state", state="for-admin" if tournament.has_guest(pairing) else "reported")
    return words("pairing-state", state="in-play") if pairing.is_open and pairing.table else ""
