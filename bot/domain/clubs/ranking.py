"""The order in which a tournament's players finish."""

from collections.abc import Collection

from bot.domain.clubs.tournament import Stage, Tournament


def wins(tournament: Tournament, player: int, among: Collection[int] | None = None) -> int:
    return sum(
        pairing.winner == player and (among is None or pairing.opponent_of(player) in among)
        for pairing in tournament.pairings
    )


def point_difference(tournament: Tournament, player: int) -> int:
    return sum(
        score[pairing.side_of(player)] - score[1 - pairing.side_of(player)]
        for pairing in tournament.pairings
        if player in pairing.players and (score := pairing.counted_score)
    )


def ranking(tournament: Tournament) -> list[int]:
    """In a table: by wins, wins among those who are level, point difference, and seed.

    Those who left come last.
    """
    levels = [(entrant.has_left, -wins(tournament, n)) for n, entrant in enumerate(tournament.entrants)]

    def key(player: int) -> tuple[int, ...]:
        level = [other for other, its in enumerate(levels) if its == levels[player]]
        return *levels[player], -wins(tournament, player, level), -point_difference(tournament, player)

    return sorted(range(len(levels)), key=key)


def champion(tournament: Tournament) -> int | None:
    """Byes and walkovers alone crown nobody."""
    if tournament.stage is not Stage.FINISHED:
        return None
    first = tournament.pairings[-1].winner if tournament.is_knockout else ranking(tournament)[0]
    return (
        first
        if any(pairing.winner == first and not pairing.is_walkover for pairing in tournament.pairings)
        else None
    )
