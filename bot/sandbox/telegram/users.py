"""What a person can do in a Telegram client."""

import json
import secrets
import zlib
from dataclasses import replace

from bot.sandbox.telegram.chats import ANONYMOUS_ADMIN, Content, Message, TelegramChat
from bot.sandbox.telegram.files import StoredFile
from bot.sandbox.telegram.groups import KICKED, MEMBER, Group
from bot.sandbox.telegram.initdata import sign
from bot.sandbox.telegram.queries import ButtonPress, PreparedMessage, TypedQuery
from bot.sandbox.telegram.text import EntityText, tidy, units
from bot.sandbox.telegram.wire import Json, now
from bot.sandbox.telegram.world import Account, World

STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
    "emoji": "🎲",
}


class TelegramUser(Account):
    """Each action returns its update, even one that Telegram keeps from the bot."""

    def __init__(
        self, world: World, user_id: int, name: str, language: str | None, username: str | None
    ) -> None:
        super().__init__(
            user_id, name, language, username, TelegramChat(user_id, name, "private", world.first_message_id)
        )
        self._world = world
        world.users[user_id], world.chats[user_id] = self, self.chat

    def send(
        self,
        text: str,
        chat: TelegramChat | None = None,
        reply_to: Message | None = None,
        *,
        topic: int | None = None,
        anonymous: bool = False,
        mention: "TelegramUser | None" = None,
    ) -> Json:
        """Whoever writes anonymously is from then on an anonymous admin of the group."""
        content = Content(_mentioning(text, mention) if mention else tidy(text))
        return self._post(content, chat, reply_to, topic, anonymous)

    def send_file(
        self, name: str, data: bytes, chat: TelegramChat | None = None, reply_to: Message | None = None
    ) -> Json:
        return self._post(Content(file=self._world.files.keep(StoredFile(name, data))), chat, reply_to)

    def send_sticker(self, chat: TelegramChat | None = None, reply_to: Message | None = None) -> Json:
        return self._post(Content(sticker=STICKER), chat, reply_to)

    def edit(self, message: Message, text: str) -> Json:
        message.rewrite(replace(message.content, text=tidy(text)))
        return self._world.updates.report(message, "edited_message")

    def react(self, message: Message) -> Json:
        """The bot hears of a reaction as of an edit that changes nothing."""
        message.edit_date = now()
        return self._world.updates.report(message, "edited_message")

    def delete(self, message: Message) -> None:
        message.chat.messages.remove(message)
        self._world.changes.announce()

    def pin(self, message: Message) -> Json:
        return self._world.updates.report(message.chat.pin(self.json(), message))

    def press(self, message: Message, data: str) -> ButtonPress:
        """A message that has been deleted reaches the bot as an inaccessible one."""
        press = self._world.queries.open_press()
        instance = str(zlib.crc32(str(message.chat.id).encode()))  # It must not give away the chat's id.
        query = {"id": press.id, "from": self.json(), "chat_instance": instance, "data": data}
        if message.inline_message_id:
            query["inline_message_id"] = message.inline_message_id
        elif message in reversed(message.chat.messages):
            query["message"] = message.json()
        else:
            query["message"] = {"message_id": message.id, "chat": message.posted_in, "date": 0}
        press.update = self._world.updates.add("callback_query", query)
        return press

    def inline(self, query: str, chat: TelegramChat | None = None) -> TypedQuery:
        """Types the bot's name and then the query."""
        return self._world.queries.ask_inline(self.json(), chat or self.chat, query)

    def prepared(self, message_id: str) -> PreparedMessage:
        """What a Mini App asks them to share."""
        found = self._world.queries.prepared.get(message_id)
        if found is None or found.user != self.id or found.expires < now():
            raise ValueError("No such message is prepared for this user.")
        return found

    def share(self, message_id: str, chat: TelegramChat) -> Message:
        prepared = self.prepared(message_id)
        if ("bot" if chat is self.chat else "user" if chat.private else "group") not in prepared.kinds:
            raise ValueError("The message may not go to such a chat.")
        return self._world.queries.post(self.json(), prepared.content, chat)

    def vote(self, message: Message, option: int) -> Json:
        """Returns the poll_answer update, which the poll's new state follows."""
        if message.poll is None:
            raise ValueError("The message has no poll.")
        answer = message.poll.vote(self.json(), option)
        update = self._world.updates.add("poll_answer", answer, visible=not message.poll.anonymous)
        self._world.updates.add("poll", message.poll.json())
        return update

    def init_data(self, auth_date: int | None = None, start_param: str | None = None) -> str:
        """What a Mini App is given when this user opens it."""
        reachable = {"allows_write_to_pm": True} if self.chat.started and not self.chat.blocked else {}
        user = json.dumps(self.json() | reachable, ensure_ascii=False, separators=(",", ":"))
        fields = {
            "query_id": secrets.token_urlsafe(18),
            # Telegram escapes slashes, which catches a server that writes the JSON anew.
            "user": user.replace("/", r"\/"),
            "auth_date": str(now() if auth_date is None else auth_date),
            "signature": secrets.token_urlsafe(64),
        }
        return sign(fields | ({"start_param": start_param} if start_param else {}), self._world.token)

    def allow_writing(self) -> Json:
        """Agrees to a Mini App's request that the bot may write."""
        return self._post(Content(service={"write_access_allowed": {"from_request": True}}), self.chat, None)

    def block(self) -> Json:
        self.chat.blocked = True
        return self._world.report_membership(self.chat, self.json(), MEMBER, KICKED)

    def unblock(self) -> Json:
        self.chat.blocked = False
        return self._world.report_membership(self.chat, self.json(), KICKED, MEMBER)

    def _post(
        self,
        content: Content,
        chat: TelegramChat | None,
        reply_to: Message | None,
        topic: int | None = None,
        anonymous: bool = False,
    ) -> Json:
        chat = chat or (reply_to.chat if reply_to else self.chat)
        if anonymous:
            if not isinstance(chat, Group):
                raise ValueError("Only a group has anonymous admins.")
            chat.admins.add(self.id)
            chat.anonymous_admins.add(self.id)
        if chat.blocked:
            self.unblock()
        chat.started = True
        sender = ANONYMOUS_ADMIN if anonymous else self.json()
        topic = topic or (reply_to.topic if reply_to else None)
        return self._world.updates.report(chat.post(sender, content, reply_to, topic=topic))


def _mentioning(text: str, user: TelegramUser) -> EntityText:
    """Marks the user's @username, or else their name, adding it at the end if the text lacks it."""
    label = f"@{user.username}" if user.username else user.name
    text = text if label in text else f"{text} {label}"
    if user.username:
        return tidy(text)
    span = {"offset": units(text[: text.rindex(label)]), "length": units(label)}
    return tidy(text, [span | {"type": "text_mention", "user": user.json()}])
