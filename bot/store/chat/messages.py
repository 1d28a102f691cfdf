"""Which message shows what."""

import json
from collections.abc import Iterable

from bot.store.chat.outgoing import Outgoing
from bot.store.sql import Repository


class Messages(Repository):
    async def note(self, outgoing: Outgoing, message: int, now: float) -> None:
        """Telegram's message now shows what was owed."""
        to = outgoing.destination
        slot = None if not to.slot or to.slot.startswith("#") else to.slot
        if slot and message != outgoing.replaces:
            await self.sql.run(
                "UPDATE messages SET slot = NULL WHERE slot = ? AND chat_id = ?", slot, to.chat
            )
            # A higher id is from a chat that is no more, such as an earlier sandbox's.
            await self.sql.run("DELETE FROM messages WHERE chat_id = ? AND message_id > ?", to.chat, message)
        if slot or to.board or to.message:
            place = {"chat_id": to.chat, "message_id": message, "slot": slot}
            await self.sql.put("messages", **place, board_id=to.board, anchor=to.is_anchor, shown=now)

    async def supersede(self, chat: int, slot: str) -> None:
        """Have the slot's next message sent as a new message, at the bottom of the chat."""
        await self.sql.run("UPDATE messages SET superseded = 1 WHERE slot = ? AND chat_id = ?", slot, chat)

    async def vacate(self, chat: int, slot: str) -> int | None:
        """Returns the message that showed the slot."""
        statement = "DELETE FROM messages WHERE slot = ? AND chat_id = ? RETURNING message_id"
        return await self.sql.number(statement, slot, chat)

    async def is_spent(self, chat: int, message: int) -> bool:
        statement = "SELECT spent FROM messages WHERE chat_id = ? AND message_id = ?"
        return bool(await self.sql.value(statement, chat, message))

    async def spend(self, chat: int, message: int, now: float) -> None:
        """Some menus must not work twice. Those of the app have negative ids, which no message has."""
        await self.sql.put("messages", chat_id=chat, message_id=message, shown=now, spent=True)

    async def board_of(self, chat: int, message: int) -> int | None:
        statement = "SELECT board_id FROM messages WHERE chat_id = ? AND message_id = ?"
        return await self.sql.number(statement, chat, message)

    async def board_above(self, chat: int, message: int, tables_only: bool) -> int | None:
        """That of the lowest anchor above the message."""
        return await self.sql.number(
            "SELECT board_id FROM messages WHERE chat_id = ? AND message_id < ? AND anchor"
            " AND (NOT ? OR EXISTS (SELECT 1 FROM tables WHERE id = board_id))"
            " ORDER BY message_id DESC LIMIT 1",
            *(chat, message, tables_only),
        )

    async def studied_since(self, chat: int, since: float) -> int | None:
        """The lowest exercise or analysis that has been drawn since then."""
        return await self.sql.number(
            "SELECT board_id FROM messages WHERE chat_id = ? AND anchor AND shown >= ?"
            " AND NOT EXISTS (SELECT 1 FROM tables WHERE id = board_id) ORDER BY message_id DESC LIMIT 1",
            *(chat, since),
        )

    async def showing_board(self, chat: int, board: int) -> int | None:
        statement = "SELECT max(message_id) FROM messages WHERE chat_id = ? AND board_id = ? AND anchor"
        return await self.sql.number(statement, chat, board)

    async def has_any(self, chat: int) -> bool:
        return bool(await self.sql.value("SELECT 1 FROM messages WHERE chat_id = ? LIMIT 1", chat))

    async def count_shown(self, chat: int, slots: Iterable[str], since: float) -> int:
        """How many of these slots were drawn lately, or are about to be."""
        statement = (
            "SELECT count(*) FROM json_each(?2)"
            " WHERE EXISTS (SELECT 1 FROM messages WHERE (slot, chat_id) = (value, ?1) AND shown >= ?3)"
            " OR EXISTS (SELECT 1 FROM outgoing WHERE (chat_id, slot) = (?1, value))"
        )
        return int(await self.sql.value(statement, chat, json.dumps(list(slots)), since))

    async def places_of(self, slot: str) -> list[tuple[int, int | None]]:
        """The chats that show the slot, each with its message, and those that are about to."""
        rows = await self.sql.rows(
            "SELECT chat_id, max(message_id) FROM (SELECT chat_id, message_id FROM messages WHERE slot = ?1"
            " UNION SELECT chat_id, NULL FROM outgoing WHERE slot = ?1) GROUP BY chat_id",
            slot,
        )
        return [(chat, message) for chat, message in rows]
