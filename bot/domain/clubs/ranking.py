"""The order in which a tournament's players finish."""

from bot.domain.clubs.tournament import Stage, Tournament


def ranking(tournament: Tournament) -> list[int]:
    """Of those who are level in all else, the better seed is ahead."""
    cards = tournament.cards
    return sorted(range(len(cards)), key=lambda player: tournament.plan.format.place(cards, player))


def champion(tournament: Tournament) -> int | None:
    """Byes and walkovers alone crown nobody."""
    if tournament.stage is not Stage.FINISHED:
        return None
    first = tournament.pairings[-1].winner if tournament.is_knockout else ranking(tournament)[0]
    return first if first is not None and tournament.cards[first].earned else None
