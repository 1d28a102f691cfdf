"""Keeping a club's season, and starting the next."""

from bot.actions.clubs.admin import Admin
from bot.actions.core import Transaction
from bot.domain.clubs.season import Season
from bot.domain.events import Event, MatchFinished
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal


async def start_season(admin: Admin, club: int, after: int) -> Season:
    """`after` is the season that the admin means to end."""
    season = await admin.tx.store.seasons.current(club, admin.tx.now)
    if season.id != after:
        raise Refusal(Cause.SEASON_OVER)
    return await admin.tx.store.seasons.follow(season, admin.tx.now)


async def count_for_season(tx: Transaction, event: Event) -> None:
    """A subscriber, after the ratings'. As there, a match that was called off does not count."""
    match event:
        case MatchFinished(table) if table.venue and table.outcome:
            if table.outcome.winner is not None:
                season = await tx.store.seasons.current(table.venue.club, tx.now)
                await _count(tx, season, table, table.outcome.winner)


async def _count(tx: Transaction, season: Season, table: Table, winner: int) -> None:
    variant = table.terms.variant
    for person in table.people:
        rating = await tx.store.ratings.get(person, variant)
        await tx.store.seasons.count(season, variant, person, table.side_of(person) == winner, rating.points)
