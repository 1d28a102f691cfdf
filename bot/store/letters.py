"""What each chat is still owed, and which message shows what.

A slot names a message that is edited in place, such as one game's board. One that starts with #
only merges letters, and is not remembered once they are sent.
"""

import logging
from dataclasses import dataclass

from pydantic import ConfigDict, TypeAdapter, ValidationError

from bot.screens.screen import Content, NoKeyboard
from bot.store.sql import Shelf

_CONTENT: TypeAdapter[Content] = TypeAdapter(Content, config=ConfigDict(ser_json_inf_nan="constants"))
_SPENT = "spent"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Letter:
    id: int
    chat: int
    slot: str | None
    content: Content
    message: int | None
    """The message that it takes the place of."""
    buried: bool
    """That message is too far up to edit."""
    shown: float
    """When the slot was last drawn."""


class Letters(Shelf):
    async def post(self, chat: int, content: Content, slot: str | None = None) -> None:
        await self._add(chat, slot, None, content)

    async def edit(self, chat: int, message: int, content: Content) -> None:
        await self._add(chat, f"#{message}", message, content)

    async def bury(self, chat: int, slot: str) -> None:
        """Have the slot's next letter sent as a new message, at the bottom of the chat."""
        await self.sql.run("UPDATE messages SET buried = 1 WHERE chat_id = ? AND slot = ?", chat, slot)

    async def slot_of(self, chat: int, message: int) -> str | None:
        statement = "SELECT slot FROM messages WHERE chat_id = ? AND message_id = ?"
        slot: str | None = await self.sql.value(statement, chat, message)
        return slot

    async def message_of(self, chat: int, slot: str) -> int | None:
        statement = "SELECT max(message_id) FROM messages WHERE chat_id = ? AND slot = ?"
        message: int | None = await self.sql.value(statement, chat, slot)
        return message

    async def spend(self, chat: int, message: int) -> bool:
        """True the first time: some menus must not work twice."""
        statement = "INSERT OR IGNORE INTO messages (chat_id, slot, message_id) VALUES (?, ?, ?) RETURNING 1"
        return bool(await self.sql.rows(statement, chat, _SPENT, message))

    async def count(self, chat: int) -> int:
        return int(await self.sql.value("SELECT count(*) FROM letters WHERE chat_id = ?", chat))

    async def chats(self) -> list[int]:
        return await self.sql.column("SELECT DISTINCT chat_id FROM letters")

    async def first(self, chat: int) -> Letter | None:
        rows = await self.sql.rows(
            "SELECT id, slot, content, coalesce(letters.message_id, messages.message_id), buried, shown"
            " FROM letters LEFT JOIN messages USING (chat_id, slot)"
            " WHERE chat_id = ? AND chat_id NOT IN (SELECT id FROM closed_chats)"
            " ORDER BY id, messages.message_id DESC LIMIT 1",
            chat,
        )
        for letter_id, slot, content, message, buried, shown in rows:
            try:
                read = _CONTENT.validate_json(content)
            except ValidationError:
                log.error("Letter %d cannot be read, and is dropped rather than hold up its chat", letter_id)
                await self.sql.run("DELETE FROM letters WHERE id = ?", letter_id)
                return await self.first(chat)
            return Letter(letter_id, chat, slot, read, message, bool(buried), shown or 0)
        return None

    async def delivered(self, letter: Letter, message: int | None, now: float) -> None:
        await self.drop(letter)
        if message and letter.slot and not letter.slot.startswith("#"):
            place = letter.chat, letter.slot, message
            # A higher id is from a chat that is no more, such as an earlier sandbox's.
            await self.sql.run(
                "DELETE FROM messages WHERE chat_id = ? AND slot = ? AND message_id > ?", *place
            )
            # The person may have been forgotten while the letter was on its way.
            await self.sql.run(
                "INSERT INTO messages SELECT ?, ?, ?, ?, 0"
                " WHERE ? OR EXISTS (SELECT 1 FROM people WHERE id = ?)"
                " ON CONFLICT (chat_id, slot, message_id) DO UPDATE SET shown = excluded.shown",
                *(*place, now, letter.chat < 0, letter.chat),
            )
        if letter.buried and letter.message:
            await self.edit(letter.chat, letter.message, NoKeyboard())

    async def drop(self, letter: Letter) -> None:
        await self.sql.run("DELETE FROM letters WHERE id = ?", letter.id)

    async def close(self, chat: int) -> bool:
        """Hold the chat's letters until it is reopened. False if it was closed already."""
        return bool(
            await self.sql.rows("INSERT OR IGNORE INTO closed_chats VALUES (?, NULL) RETURNING id", chat)
        )

    async def is_closed(self, chat: int) -> bool:
        return bool(await self.sql.rows("SELECT 1 FROM closed_chats WHERE id = ?", chat))

    async def reopen(self, chat: int) -> None:
        if await self.sql.rows(
            "DELETE FROM closed_chats WHERE id = ? AND moved_to IS NULL RETURNING id", chat
        ):
            self.sql.news.chats.add(chat)

    async def move(self, chat: int, new_chat: int) -> None:
        """A group has become a supergroup, where its old messages cannot be edited."""
        await self.sql.run("REPLACE INTO closed_chats VALUES (?, ?)", chat, new_chat)
        statement = "UPDATE OR IGNORE letters SET chat_id = ? WHERE chat_id = ? AND message_id IS NULL"
        await self.sql.run(statement, new_chat, chat)
        await self.sql.run("DELETE FROM letters WHERE chat_id = ?", chat)
        self.sql.news.chats.add(new_chat)

    async def _add(self, chat: int, slot: str | None, message: int | None, content: Content) -> None:
        address = "coalesce((SELECT moved_to FROM closed_chats WHERE id = ?), ?)"
        values = chat, chat, slot, message, _CONTENT.dump_json(content).decode()
        statement = f"REPLACE INTO letters VALUES (NULL, {address}, ?, ?, ?) RETURNING chat_id"
        self.sql.news.chats.add(await self.sql.value(statement, *values))
