"""What there is to remember of chats, besides their messages."""

from dataclasses import dataclass
from functools import partial

from bot.store.layout import fields_of
from bot.store.sql import Repository


@dataclass(frozen=True)
class Chat:
    id: int
    is_closed: bool = False
    """Its messages are held until it opens again."""
    moved_to: int | None = None
    language: str = "en"
    """Of a group."""
    has_language: bool = False
    """False while that is only the default."""
    no_photos_until: float = 0.0
    title: str = ""
    """Of a group."""
    awaited: str | None = None
    """The command that the person's next message completes."""

    def takes_photos(self, now: float) -> bool:
        return self.no_photos_until <= now


_CHAT = fields_of(Chat, is_closed="closed")


class Chats(Repository):
    async def get(self, chat_id: int) -> Chat:
        async def load() -> Chat:
            return await self.sql.first(_CHAT, "SELECT * FROM chats WHERE id = ?", chat_id) or Chat(chat_id)

        return await self.sql.cached(("chats", chat_id), load)

    async def current(self, chat_id: int) -> Chat:
        """Follows a group to its new id."""
        chat = await self.get(chat_id)
        return await self.get(chat.moved_to) if chat.moved_to else chat

    async def save(self, chat: Chat) -> None:
        await self.sql.put("chats", **_CHAT.write(chat))
        self.sql.cache["chats", chat.id] = chat


class Drafts(Repository):
    """Plays in the making, each for one version of a table or an exercise."""

    async def find(self, board: int, version: int) -> str | None:
        load = partial(self.sql.rows, "SELECT version, draft FROM drafts WHERE board_id = ?", board)
        rows = await self.sql.cached(("drafts", board), load)
        return next((draft for saved_at, draft in rows if saved_at == version), None)

    async def save(self, board: int, version: int, draft: str) -> None:
        await self.sql.run("REPLACE INTO drafts VALUES (?, ?, ?)", board, version, draft)
        self.sql.cache["drafts", board] = [(version, draft)]


class Photos(Repository):
    """Pictures that Telegram has already, by their digests."""

    async def find(self, digest: str) -> str | None:
        return next(iter(await self.sql.column("SELECT file_id FROM photos WHERE digest = ?", digest)), None)

    async def note(self, digest: str, file_id: str, now: float) -> None:
        await self.sql.run("REPLACE INTO photos VALUES (?, ?, ?)", digest, file_id, now)
