"""Everything that Telegram knows about one bot."""

import random
from collections.abc import Callable

from bot.sandbox.telegram.changes import Changes
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.files import Files
from bot.sandbox.telegram.presses import Presses
from bot.sandbox.telegram.updates import Updates
from bot.sandbox.telegram.wire import Json, Refusal, bad_request


class World:
    def __init__(self, token: str, username: str, clock: Callable[[], float]) -> None:
        self.token = token
        self.username = username
        self.bot = {
            "id": int(token.split(":")[0]),
            "is_bot": True,
            "first_name": "Nardy",
            "username": username,
        }
        self.changes = Changes()
        self.updates = Updates(self.changes)
        self.presses = Presses(self.changes, clock)
        self.files = Files()
        self.chats: dict[int, Chat] = {}
        # By the scope's type, its chat (or 0) and the language (or "").
        self.commands: dict[tuple[str, int, str], list[Json]] = {}
        # A board stored by an earlier run must not be mistaken for a message of this one.
        self.first_message_id = random.randrange(10**9)

    def reach(self, chat_id: int) -> Chat:
        """The chat, if the bot may write to it."""
        chat = self.chats.get(chat_id)
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != chat_id:
            raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
        if chat.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if not chat.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        return chat

    def menu(self, chat: Chat, language: str) -> list[Json]:
        """The commands offered in a chat: the narrowest scope wins, then the user's language."""
        scopes = [
            ("chat", chat.id),
            ("all_private_chats" if chat.private else "all_group_chats", 0),
            ("default", 0),
        ]
        menus = (self.commands.get((*scope, code)) for scope in scopes for code in (language[:2], ""))
        return next(filter(None, menus), [])
