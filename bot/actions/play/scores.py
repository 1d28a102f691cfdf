"""Keeping each person's running score against the computer's levels."""

from bot.actions.core import Transaction
from bot.domain.events import Event, MatchFinished
from bot.domain.play.table import Origin, Outcome, Table


async def count_level_scores(tx: Transaction, event: Event) -> None:
    """A subscriber. A game from a set position or with own dice does not count."""
    match event:
        case MatchFinished(Table(origin=Origin.POSITION | Origin.OWN_DICE)):
            pass
        case MatchFinished(Table(outcome=Outcome(winner=int(winner))) as table):
            for side, seat in enumerate(table.seats):
                if seat.person and (level := table.seats[1 - side].level):
                    is_match = bool(table.terms.length)
                    await tx.store.ladder.count_against(seat.person, level, is_match, side == winner)
