"""Everything that Telegram knows about one bot."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.sandbox.telegram.changes import Changes
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.files import Files
from bot.sandbox.telegram.inline import Inline
from bot.sandbox.telegram.messages import Message
from bot.sandbox.telegram.presses import Presses
from bot.sandbox.telegram.updates import Updates
from bot.sandbox.telegram.wire import Json, bad_request, now

if TYPE_CHECKING:
    from bot.sandbox.telegram.users import User


class World:
    def __init__(self, token: str, username: str, clock: Callable[[], float]) -> None:
        self.token = token
        self.username = username
        self.bot_id = int(token.split(":")[0])
        self.bot: Json = {
            "id": self.bot_id,
            "is_bot": True,
            "first_name": "Nardy",
            "username": username,
        }
        self.changes = Changes()
        self.updates = Updates(self.changes, clock)
        self.presses = Presses(self.changes, clock)
        self.inline = Inline(self, clock)
        self.files = Files()
        self.https_only = False
        self.users: dict[int, User] = {}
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
        chat.check_access()
        return chat

    def person(self, user_id: int) -> Json | None:
        if user_id == self.bot_id:
            return self.bot
        return self.users[user_id].json() if user_id in self.users else None

    def report(self, message: Message, kind: str = "message") -> Json:
        """Makes the message's update, which is queued if the bot may see it."""
        return self.updates.add(kind, message.json(), message.chat.reaches_bot(message))

    def report_membership(self, chat: Chat, user: Json, old: Json, new: Json) -> Json:
        change = {
            "chat": chat.json(),
            "from": user,
            "date": now(),
            "old_chat_member": old | {"user": self.bot},
            "new_chat_member": new | {"user": self.bot},
        }
        return self.updates.add("my_chat_member", change)

    def menu(self, chat: Chat, user: "User") -> list[Json]:
        """The commands offered in a chat: the narrowest scope wins, then the user's language."""
        admin = chat.is_admin(user.id)
        scopes = [
            ("chat_administrators", chat.id, admin),
            ("chat", chat.id, True),
            ("all_chat_administrators", 0, admin),
            ("all_private_chats" if chat.private else "all_group_chats", 0, True),
            ("default", 0, True),
        ]
        languages = ((user.language or "")[:2], "")
        menus = (
            self.commands.get((scope, chat_id, code))
            for scope, chat_id, applies in scopes
            if applies
            for code in languages
        )
        return next(filter(None, menus), [])
