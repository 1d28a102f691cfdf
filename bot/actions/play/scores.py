"""Keeping each person's running score against the computer's levels."""

from bot.actions.core import Transaction
from bot.domain.events import Event, MatchFinished
from bot.domain.play.table import Origin, Outcome, Table


async def count_level_scores(tx: Transaction, event: Event) -> None:
    """A subscriber. A game from a set position or with own dice does not count."""
    match event:
        case MatchFinished(Table(outcome=Outcome(winner=int(won))) as table):
            for side, seat in enumerate(table.seats):
                if (
                    seat.person
                    and (level := table.seats[1 - side].level)
                    and table.origin not in (Origin.POSITION, Origin.OWN_DICE)
                ):
                    await tx.store.results.count_against(
                        seat.person, level, bool(table.terms.length), side == won
                    )
