"""Keeping count of finished games and matches."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain.events import Event, GameFinished, MatchFinished


async def count_results(tx: Transaction, event: Event) -> None:
    """A subscriber."""
    match event:
        case GameFinished(table, game):
            await tx.store.results.count_game(game, table.match)
            for side, seat in enumerate(table.seats):
                if seat.person and table.has_decided(side):
                    await tx.store.people.save(
                        replace(await tx.store.people.get(seat.person), has_played=True)
                    )
        case MatchFinished(table) if table.outcome and table.outcome.winner is not None:
            winner, loser = (
                table.seats[side].person for side in (table.outcome.winner, 1 - table.outcome.winner)
            )
            if winner and loser:
                await tx.store.contacts.count_win(winner, loser, bool(table.terms.length))
