"""What a page is composed from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.chat.kit.screen import Screen
from bot.chat.kit.site import Site
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.review.game import FinishedGame
from bot.store.chat.outgoing import Outgoing
from bot.store.database import Store
from bot.views.play.table import TableView, table_view
from bot.views.review import ReviewView
from bot.words import Words

Recipe = Callable[[], Screen | None] | None
"""The part that needs no database, and so can run in a thread. None if there is nothing to show any more."""


@dataclass(frozen=True)
class Sources:
    store: Store
    site: Site
    outgoing: Outgoing
    reader: Person
    now: float
    running_time: float

    def view(self, table: Table) -> TableView:
        return table_view(table, self.reader, self.running_time)

    def with_app(self, screen: Screen, place: str, place_id: int) -> Screen:
        return self.site.with_app(screen, Words(self.reader.language), place, place_id)

    async def table(self, table_id: int) -> Table | None:
        table = await self.store.tables.find(table_id)
        return table if table and self.reader.id in table.people else None

    async def reviewed(self, game: int, whole_match: bool = False) -> list[ReviewView]:
        found = await self.store.games.with_reviews(game, whole_match)
        return [
            ReviewView(game, self.reader) for game in found if game.review and game.sides_of(self.reader.id)
        ]

    async def table_ending_with(self, game: FinishedGame) -> Table | None:
        """Its table, unless that has gone on to another game."""
        table = await self.table(game.match_id)
        is_last = table and (
            table.game == game.number or (table.outcome and game.number == game.games_in_match)
        )
        return table if is_last else None


Composer = Callable[[Sources, Any], Awaitable[Recipe]]
