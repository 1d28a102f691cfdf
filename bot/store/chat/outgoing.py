"""What each chat is still owed."""

from dataclasses import dataclass

from bot.domain.clock import DAY
from bot.store.layout import fields_of
from bot.store.sql import Repository


@dataclass(frozen=True)
class Destination:
    """Where a message goes, and when."""

    chat: int
    slot: str | None = None
    """Names a message that is edited in place. One that starts with # only merges unsent messages."""
    message: int | None = None
    """To edit, instead of the slot's."""
    topic: int | None = None
    board: int | None = None
    """The table or exercise that a reply to it means."""
    is_anchor: bool = False
    """What is typed anywhere below it means that board too."""
    due: float = 0.0
    spacing: float = 0.0
    """The least number of seconds since its slot was last drawn."""
    lifetime: float = DAY
    """Seconds for which it is worth another try, in a group that has refused it."""


@dataclass(frozen=True)
class Outgoing:
    id: int
    destination: Destination
    content: str
    replaces: int | None
    """The message that it takes the place of."""
    supersedes: bool
    """That message is too far up to edit."""
    ready: float
    tries: int
    posted: float
    is_last: bool = False
    """Its chat was owed nothing else."""


_DESTINATION = fields_of(
    Destination,
    chat="chat_id",
    message="message_id",
    board="board_id",
    is_anchor="anchor",
    due=None,
    spacing=None,
)
_OUTGOING = fields_of(Outgoing, destination=_DESTINATION)


class OutgoingQueue(Repository):
    async def add(self, to: Destination, content: str, now: float, is_held: bool = False) -> None:
        """One that replaces a message which a group has refused waits as that did."""
        if is_held and self.sql.cache.get(("held", to.chat)) == (to, content):
            return  # As after each play on the touch board.
        self.sql.cache["held", to.chat] = (to, content) if is_held else None
        refused = "FROM outgoing WHERE ?1 < 0 AND chat_id = ?1 AND slot = ?2 AND tries"
        await self.sql.run(
            "REPLACE INTO outgoing (chat_id, slot, message_id, topic, board_id, anchor, spacing, lifetime,"
            " held, content, posted, due, tries) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11,"
            f" max(?12, coalesce((SELECT due {refused}), 0)), coalesce((SELECT tries {refused}), 0))",
            *(to.chat, to.slot, to.message, to.topic, to.board, to.is_anchor, to.spacing, to.lifetime),
            *(is_held, content, now, to.due),
        )

    async def release(self, chat: int, board: int) -> None:
        await self._change("UPDATE outgoing SET held = 0 WHERE chat_id = ? AND board_id = ?", chat, board)

    async def release_all(self) -> None:
        for chat in await self.sql.column("UPDATE outgoing SET held = 0 WHERE held RETURNING chat_id"):
            self.sql.cache.pop(("held", chat), None)

    async def drop_held(self, chat: int, slot: str) -> None:
        await self._change("DELETE FROM outgoing WHERE chat_id = ? AND slot = ? AND held", chat, slot)

    async def first(self, chat: int, now: float) -> Outgoing | None:
        """The oldest that is ready, or else the next to be.

        A group's pace is scarce, so new messages go before edits, and what is redrawn by itself goes last.
        """
        return await self.sql.first(
            _OUTGOING,
            "SELECT *, coalesce(message_id, shown_in) AS replaces, count(*) OVER () = 1 AS is_last,"
            " superseded IS 1 AND message_id IS NULL AS supersedes FROM owed WHERE chat_id = ?1"
            " ORDER BY max(ready, ?2), iif(?1 < 0, iif(spacing, 2, shown_in IS NOT NULL), 0), id LIMIT 1",
            *(chat, now),
        )

    async def count(self, chat: int) -> int:
        return int(await self.sql.value("SELECT count(*) FROM outgoing WHERE chat_id = ? AND NOT held", chat))

    async def chats(self) -> list[int]:
        return await self.sql.column("SELECT DISTINCT chat_id FROM owed")

    async def remove(self, outgoing: Outgoing) -> None:
        await self.sql.run("DELETE FROM outgoing WHERE id = ?", outgoing.id)

    async def put_off(self, outgoing: Outgoing, until: float) -> None:
        await self.sql.run("UPDATE outgoing SET due = ?, tries = tries + 1 WHERE id = ?", until, outgoing.id)

    async def put_off_refused(self, to: Destination, until: float) -> None:
        """Those of a topic wait together, so that one try does for all, and they keep their order."""
        statement = "UPDATE outgoing SET due = ? WHERE chat_id = ? AND topic IS ? AND tries"
        await self.sql.run(statement, until, to.chat, to.topic)

    async def try_again(self, chat: int, all_refused: bool) -> bool:
        """Ends the wait of those that were refused, as all in a closed chat were. False if there are none."""
        statement = "UPDATE outgoing SET due = 0, tries = max(tries, 1) WHERE chat_id = ? AND (tries OR ?)"
        return bool(await self.sql.rows(f"{statement} RETURNING id", chat, all_refused))

    async def hasten(self, chat: int, slot: str) -> None:
        await self.sql.run("UPDATE outgoing SET due = 0 WHERE chat_id = ? AND slot = ?", chat, slot)

    async def drop(self, chat: int, slot: str) -> None:
        await self._change("DELETE FROM outgoing WHERE chat_id = ? AND slot = ?", chat, slot)

    async def remove_all(self, chat: int) -> None:
        await self._change("DELETE FROM outgoing WHERE chat_id = ?", chat)

    async def forward(self, chat: int, new_chat: int) -> None:
        """A group has become a supergroup, where its old messages cannot be edited."""
        statement = "UPDATE OR IGNORE outgoing SET chat_id = ? WHERE chat_id = ? AND message_id IS NULL"
        await self.sql.run(statement, new_chat, chat)
        await self.remove_all(chat)

    async def _change(self, statement: str, chat: int, *values: object) -> None:
        """The chat's last message may be held no longer."""
        self.sql.cache.pop(("held", chat), None)
        await self.sql.run(statement, chat, *values)
