"""Everything that Telegram knows about one bot."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.telegram.chats import TelegramChat
from bot.sandbox.telegram.files import Files
from bot.sandbox.telegram.queries import Queries
from bot.sandbox.telegram.updates import Changes, Updates
from bot.sandbox.telegram.wire import Json, bad_request, now


@dataclass(eq=False)
class Account:
    id: int
    name: str
    language: str | None
    username: str | None
    chat: TelegramChat

    def json(self) -> Json:
        fields = {"id": self.id, "is_bot": False, "first_name": self.name}
        optional = {"username": self.username, "language_code": self.language}
        return fields | {name: value for name, value in optional.items() if value}


class World:
    def __init__(self, token: str, username: str, clock: Callable[[], float]) -> None:
        self.token = token
        self.username = username
        self.bot_id = int(token.split(":")[0])
        self.bot: Json = {"id": self.bot_id, "is_bot": True, "first_name": "Nardy", "username": username}
        self.changes = Changes()
        self.updates = Updates(self.changes, clock)
        self.queries = Queries(self.updates, self.bot, clock)
        self.files = Files()
        # Switches for tests, which docs/sandbox.md explains.
        self.pace = self.https_only = self.shuffle_webhook = False
        self.main_app: str | None = None
        self.users: dict[int, Account] = {}
        self.chats: dict[int, TelegramChat] = {}
        # By the scope's type, its chat (or 0) and the language (or "").
        self.commands: dict[tuple[str, int, str], list[Json]] = {}
        # By the field's name and the language (or "").
        self.descriptions: dict[tuple[str, str], str] = {}
        # By the chat (or 0).
        self.menu_buttons: dict[int, Json] = {}
        # A board stored by an earlier run must not be mistaken for a message of this one.
        self.first_message_id = random.randrange(10**9)

    def reach(self, chat_id: int) -> TelegramChat:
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

    def report_membership(self, chat: TelegramChat, user: Json, old: Json, new: Json) -> Json:
        change = {
            "chat": chat.json(),
            "from": user,
            "date": now(),
            "old_chat_member": old | {"user": self.bot},
            "new_chat_member": new | {"user": self.bot},
        }
        return self.updates.add("my_chat_member", change)

    def description(self, user: Account) -> str:
        """What an empty chat with the bot says."""
        own, common = (
            self.descriptions.get(("description", code), "") for code in ((user.language or "")[:2], "")
        )
        return own or common

    def menu_button(self, chat_id: int = 0) -> Json:
        return self.menu_buttons.get(chat_id) or self.menu_buttons.get(0) or {"type": "commands"}

    def menu(self, user: Account, chat: TelegramChat | None = None) -> list[Json]:
        """The commands offered in a chat: the narrowest scope wins, then the user's language."""
        chat = chat or user.chat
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
