"""Pages: messages that only name what they show, and are composed when they are sent."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.kit.site import Site
from bot.dialogs.codes import Coded, Count
from bot.dialogs.command import Archive
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.review.game import FinishedGame
from bot.store.chat.outgoing import Outgoing
from bot.store.database import Store
from bot.views.play.table import TableView, table_view
from bot.views.review import ReviewView
from bot.words import Words
from bot.workers.pool import Lane, Pool


class Page(Coded):
    has_picture: ClassVar[bool] = True


class TextPage(Page):
    has_picture: ClassVar[bool] = False


class BoardPage(Page, code="table-board"):
    table: Count
    game: Count
    menu: bool = False
    aloud: bool = False


class SpectatorsPage(Page, code="spectators"):
    table: Count


class ExercisePage(Page, code="exercise"):
    exercise: Count
    version: Count
    menu: bool = False


Recipe = Callable[[], Screen | None] | None
"""The part that needs no database. A slow page's goes to a worker. None if there is nothing to show."""


@dataclass(frozen=True)
class Sources:
    store: Store
    pool: Pool
    site: Site
    outgoing: Outgoing
    reader: Person
    now: float
    running_time: float

    @property
    def words(self) -> Words:
        return Words(self.reader.language)

    def view(self, table: Table) -> TableView:
        return table_view(table, self.reader, self.running_time)

    def with_app(self, recipe: Callable[[], Screen], place: str, place_id: int) -> Recipe:
        return partial(_with_key, recipe, self.site.app_key(self.words, place, place_id))

    async def table(self, table_id: int) -> Table | None:
        table = await self.store.tables.find(table_id)
        return table if table and self.reader.id in table.people else None

    @property
    def archive(self) -> Archive:
        return Archive(self.store, self.reader, self.now, lambda work: self.pool.run(Lane.REQUEST, work))

    async def reviewed(self, game: int, whole_match: bool = False) -> list[ReviewView]:
        return await self.archive.reviewed(game, whole_match)

    async def table_ending_with(self, game: FinishedGame) -> Table | None:
        """Its table, unless that has gone on to another game."""
        table = await self.table(game.match_id)
        is_last = table and (
            table.game == game.number or (table.outcome and game.number == game.games_in_match)
        )
        return table if is_last else None


def _with_key(recipe: Callable[[], Screen], key: Key | None) -> Screen:
    screen = recipe()
    return replace(screen, keyboard=keyboard(*screen.keyboard, [key])) if screen.keyboard else screen
