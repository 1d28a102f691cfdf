"""What there is to remember of a chat."""

from dataclasses import dataclass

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
    awaits_feedback: bool = False

    def takes_photos(self, now: float) -> bool:
        return self.no_photos_until <= now


class Chats(Repository):
    async def get(self, chat_id: int) -> Chat:
        chat: Chat | None = self.sql.cache.get(("chats", chat_id))
        if chat is None:
            chat = Chat(chat_id)
            if row := await self.sql.row("SELECT * FROM chats WHERE id = ?", chat_id):
                chat = Chat(
                    chat_id,
                    is_closed=bool(row["closed"]),
                    moved_to=row["moved_to"],
                    language=row["language"],
                    has_language=bool(row["has_language"]),
                    no_photos_until=row["no_photos_until"],
                    awaits_feedback=bool(row["awaits_feedback"]),
                )
            self.sql.cache["chats", chat_id] = chat
        return chat

    async def current(self, chat_id: int) -> Chat:
        """Follows a group to its new id."""
        chat = await self.get(chat_id)
        return await self.get(chat.moved_to) if chat.moved_to else chat

    async def save(self, chat: Chat) -> None:
        await self.sql.put(
            "chats",
            id=chat.id,
            closed=chat.is_closed,
            moved_to=chat.moved_to,
            language=chat.language,
            has_language=chat.has_language,
            no_photos_until=chat.no_photos_until,
            awaits_feedback=chat.awaits_feedback,
        )
        self.sql.cache["chats", chat.id] = chat
