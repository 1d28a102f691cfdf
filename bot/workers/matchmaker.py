"""Widening and ending searches as time passes."""

from bot.actions.core import Core
from bot.actions.online.searching import advance_pool


async def tend_pool(core: Core) -> None:
    """Most seconds nothing is due, and finding that out takes no lock."""
    searches = core.database.archive().searches
    while await searches.overdue(core.clock.now()) or await searches.best_pair(core.clock.now()):
        async with core.transaction() as tx:
            await advance_pool(tx)
