"""A request: one person's update, inside its transaction."""

from collections.abc import Awaitable
from dataclasses import dataclass

from bot.actions.play.access import seated_at
from bot.chat.kit.arrival import Arrival, Press
from bot.chat.kit.pages import Page
from bot.chat.kit.posting import NoKeyboard, edit, post
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.kit.site import Site
from bot.dialogs.command import Actor, Command, Reply, Report
from bot.dialogs.dialog import Choice
from bot.domain.clock import HOUR
from bot.domain.play.table import Table, Venue
from bot.domain.refusals import Refusal
from bot.store.chat.outgoing import Destination
from bot.views.refusals import explain
from bot.words import Words
from engine.notation.ids import BadId
from engine.notation.typed import BadPosition
from engine.rules.turn import IllegalMove

BOTTOM = 2**62
"""Below every message."""


class Notice(Exception):
    """A refusal that only the chat has a reason for, by the key of its text."""

    link: Choice | None = None
    """Goes under it, where it is told in a message."""

    def __init__(self, key: str, /, **values: str | float) -> None:
        self.key, self.values = key, values


Refused = Notice | Refusal | IllegalMove | BadId | BadPosition


@dataclass(frozen=True)
class Toast:
    text: str = ""
    url: str | None = None
    becomes: Screen | None = None
    """For a pressed message that was sent in inline mode."""


@dataclass(frozen=True)
class Request(Actor):
    """Its `words` are for what only the person reads, such as a toast."""

    site: Site
    arrival: Arrival
    group_language: str | None = None

    @property
    def chat_words(self) -> Words:
        """For what is posted to the chat, which in a group everybody reads."""
        return Words(self.group_language or self.person.language)

    def destination(self, slot: str | None = None) -> Destination:
        """An answer that a read-only group has kept out for an hour is no longer awaited."""
        return Destination(self.arrival.chat, slot, topic=self.arrival.topic, lifetime=HOUR)

    async def send(self, content: Screen | Page | Report, slot: str | None = None) -> None:
        await post(self.tx, self.destination(slot), content)

    async def attempt(self, work: Awaitable["Handled"]) -> "Handled":
        """A refusal undoes the work, and is told: in a toast for a button, else in a message."""
        try:
            async with self.tx.attempt():
                return await work
        except (Notice, Refusal, IllegalMove, BadId, BadPosition) as refused:
            return await self.refuse(refused)

    async def refuse(self, refused: Refused) -> Toast:
        is_press = isinstance(self.arrival.what, Press)
        text = _why(refused, self.words if is_press else self.chat_words)
        if not is_press:
            await self.send(Screen(text, keyboard([refused.link if isinstance(refused, Notice) else None])))
        return Toast(text)

    async def send_once(self, page: Page) -> None:
        """However many ask for it while it waits for its turn."""
        await self.send(page, f"#{page.data}:{self.arrival.topic}")

    async def venue(self) -> Venue:
        """Of a request in a group."""
        return Venue(await self.tx.store.clubs.id_of(self.arrival.chat), self.arrival.topic)

    async def show(self, content: Screen | Page | Report, in_place: bool = True) -> None:
        """In place of the message whose button was pressed, where that can become this."""
        pressed = self.arrival.pressed
        if in_place and pressed and pressed.is_menu and pressed.has_picture == content.has_picture:
            await edit(self.tx, self.arrival.chat, pressed.id, content)
        else:
            await self.send(content)

    async def drop_keyboard(self) -> None:
        if (pressed := self.arrival.pressed) and pressed.is_menu:
            await edit(self.tx, self.arrival.chat, pressed.id, NoKeyboard())

    @property
    def typed_at(self) -> int:
        """Where in the chat it was typed."""
        return self.arrival.message or BOTTOM

    async def board_replied_to(self) -> int | None:
        if (replied := self.arrival.replied) is None:
            return None
        return await self.tx.store.messages.board_of(self.arrival.chat, replied.id) or replied.board

    async def board_meant(self, tables_only: bool = False) -> int | None:
        """That of the message replied to, else the one that stood lowest in the chat when this was typed."""
        if board := await self.board_replied_to():
            return board
        if self.arrival.replied and self.arrival.replied.has_picture:
            raise Notice("which-game")
        return await self.tx.store.messages.board_above(self.arrival.chat, self.typed_at, tables_only)

    async def table_meant(self) -> Table | None:
        board = await self.board_meant(tables_only=True)
        is_table = board and await self.tx.store.tables.find(board)
        return await seated_at(self.tx, self.person.id, board) if board and is_table else None

    async def table_in_view(self) -> int | None:
        """The lowest, if it is running: the one to offer a way back to."""
        board = await self.tx.store.messages.board_above(self.arrival.chat, BOTTOM, tables_only=True)
        table = await self.tx.store.tables.find(board) if board else None
        return table.id if table and table.is_running else None

    async def no_game_here(self, is_over: bool) -> Notice:
        """For a move or a command that has no running game to go to."""
        if not await self.tx.store.tables.count_running(self.person.id):
            return Notice("no-running-game")
        return Notice("meant-game-is-over" if is_over else "which-game")


Handled = Command | Reply | Screen | Page | Toast | None
"""What a handler ends in. A command is then run, a reply is shown, and a screen or a page is sent."""


def _why(refused: Refused, words: Words) -> str:
    match refused:
        case Notice():
            return words(refused.key, **refused.values)
        case BadId():
            return words("id-refused", cause=refused.cause)
        case BadPosition():
            return words("position-refused", cause=refused.cause, detail=refused.detail)
    return explain(refused, words)
