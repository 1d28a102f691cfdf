"""The daily puzzle in a club."""

from bot.actions.clubs.admin import Admin
from bot.actions.core import Transaction
from bot.actions.puzzle import todays_puzzle
from bot.domain.clock import MINUTE
from bot.domain.clubs.quiz import QuizSet, Subscription
from bot.domain.events import Event
from bot.domain.play.table import Venue
from bot.domain.puzzle import PuzzleFound
from engine.rules.position import Variant

ASK_AGAIN = MINUTE
"""After this long, for a puzzle that has not been found."""
SLICE = 10
"""Clubs at a time, which keeps the posts within Telegram's pace for broadcasts."""


async def switch(admin: Admin, venue: Venue, variant: Variant, is_on: bool) -> None:
    """When it is turned on, today's puzzle comes at once."""
    if not is_on:
        await admin.tx.store.clubs.unsubscribe(venue.club, variant)
    elif all(other.variant is not variant for other in await admin.tx.store.clubs.subscriptions(venue.club)):
        await _serve(admin.tx, Subscription(venue, variant, admin.tx.now))


async def set_some(tx: Transaction) -> None:
    for subscription in await tx.store.clubs.due(tx.now, tx.now - ASK_AGAIN, SLICE):
        await _serve(tx, subscription)


async def set_when_found(tx: Transaction, event: Event) -> None:
    """A subscriber."""
    if isinstance(event, PuzzleFound):
        for subscription in await tx.store.clubs.due(tx.now, tx.now, SLICE):
            await _serve(tx, subscription)


async def _serve(tx: Transaction, subscription: Subscription) -> None:
    if puzzle := await todays_puzzle(tx, subscription.variant):
        await tx.store.clubs.subscribe(subscription.served(tx.now))
        tx.emit(QuizSet(subscription.venue, puzzle))
    else:
        await tx.store.clubs.subscribe(subscription, asked=tx.now)
