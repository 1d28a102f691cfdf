"""A visit: one person's update, inside its transaction."""

from dataclasses import dataclass, replace

from bot.club.boards import table_of_slot
from bot.club.club import Change
from bot.handlers.arrival import Arrival
from bot.screens.screen import NoKeyboard, Screen
from bot.table.person import Person, Seating
from bot.table.table import Table
from bot.words import Words


class Refusal(Exception):
    """Ends a handler with an explanation: a toast for a button, a message for anything else.

    It is no failure: what the handler has changed so far is committed.
    """

    def __init__(self, key: str, /, **values: str | float) -> None:
        self.key, self.values = key, values


@dataclass(frozen=True)
class Toast:
    text: str = ""
    url: str | None = None


@dataclass(frozen=True)
class Visit(Change):
    person: Person
    arrival: Arrival

    @property
    def words(self) -> Words:
        return Words(self.person.language)

    async def send(self, screen: Screen) -> None:
        await self.store.letters.post(self.arrival.chat, screen)

    async def show(self, screen: Screen) -> None:
        """In place of the message whose button was pressed, where that can become this screen."""
        pressed = self.arrival.pressed
        if pressed and pressed.is_menu and pressed.has_picture == (screen.picture is not None):
            await self.store.letters.edit(self.arrival.chat, pressed.message, screen)
        else:
            await self.send(screen)

    async def drop_keyboard(self) -> None:
        if (pressed := self.arrival.pressed) and pressed.is_menu:
            await self.store.letters.edit(self.arrival.chat, pressed.message, NoKeyboard())

    async def table(self, table_id: int) -> Table:
        table = await self.store.tables.find(table_id)
        if table is None:
            raise Refusal("button-gone")
        if self.person.id not in table.people:
            raise Refusal("not-your-table")
        return table

    async def running_table(self, table_id: int) -> Table:
        if not (table := await self.table(table_id)).running:
            raise Refusal("game-is-over")
        return table

    async def sit_at(self, table: Table) -> Table:
        """Any tap, even a refused one, shows that the player is at this table."""
        await self.store.tables.use(self.person.id, table.id)
        if table.seating is Seating.FRIEND and table.running:
            side = table.side_of(self.person.id)
            waiting = table.waiting.tapped(side, side == table.match.decider, self.club.clock.running())
            await self.store.tables.save(table := replace(table, waiting=waiting))
        return table

    async def table_meant(self, drills: bool = False) -> Table | None:
        """The one whose board was replied to, else the one last used."""
        replied = self.arrival.replied_to
        table_id = (
            table_of_slot(await self.store.letters.slot_of(self.arrival.chat, replied)) if replied else None
        )
        if table_id and (drills or not (await self.table(table_id)).drill):
            return await self.table(table_id)
        return await self.store.tables.last_used(self.person.id, drills)
