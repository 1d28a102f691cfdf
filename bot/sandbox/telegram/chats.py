"""Chats with the messages that they show."""

from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from bot.sandbox.telegram.files import StoredFile
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.text import EntityText
from bot.sandbox.telegram.wire import ApiError, Json, bad_request, now

Keyboard = list[list[Json]]
ANONYMOUS_ADMIN: Json = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}


class NamedBytes(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Content:
    """What a message shows, which an edit replaces."""

    text: EntityText = field(default_factory=EntityText)
    file: StoredFile | None = None
    keyboard: Keyboard = field(default_factory=list)
    sticker: Json | None = None
    poll: Poll | None = None
    # The field that makes it a service message.
    service: Json = field(default_factory=dict)

    @property
    def kind(self) -> str:
        """The name under which a group may forbid it."""
        if self.file:
            return "photos" if self.file.pixels else "documents"
        return "polls" if self.poll else "text"

    def json(self) -> Json:
        words, marks = ("caption", "caption_entities") if self.file else ("text", "entities")
        fields = {
            words: self.text.plain,
            marks: list(self.text.entities),
            "sticker": self.sticker,
            "poll": self.poll and self.poll.json(),
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
        }
        present = {name: value for name, value in fields.items() if value}
        return present | self.service | (self.file.attachment() if self.file else {})


@dataclass(eq=False)
class Message:
    id: int
    chat: "TelegramChat" = field(repr=False)
    # The chat as it was then: a message does not follow its group to a new id.
    posted_in: Json = field(repr=False)
    sender: Json = field(repr=False)
    content: Content
    reply_to: "Message | None" = field(repr=False)
    silent: bool
    topic: int | None = None
    thread: int | None = None
    via_bot: Json | None = field(default=None, repr=False)
    inline_message_id: str | None = field(default=None, repr=False)
    date: int = field(default_factory=now, repr=False)
    edit_date: int | None = field(default=None, repr=False)
    edits: int = 0

    @property
    def from_bot(self) -> bool:
        return bool(self.sender.get("is_bot")) and self.sender != ANONYMOUS_ADMIN

    @property
    def text(self) -> str:
        return self.content.text.plain

    @property
    def entities(self) -> list[Json]:
        return list(self.content.text.entities)

    @property
    def keyboard(self) -> Keyboard:
        return self.content.keyboard

    @property
    def poll(self) -> Poll | None:
        return self.content.poll

    @property
    def photo(self) -> bytes | None:
        file = self.content.file
        return file.data if file and file.pixels else None

    @property
    def document(self) -> NamedBytes | None:
        file = self.content.file
        return NamedBytes(file.name, file.data) if file and not file.pixels else None

    def rewrite(self, content: Content) -> None:
        self.content = content
        self.edit_date = now()
        self.edits += 1

    def json(self, with_reply: bool = True) -> Json:
        replied = self.reply_to if with_reply and self.reply_to and self.chat.find(self.reply_to.id) else None
        optional = {
            "from": self.sender,
            "sender_chat": self.sender == ANONYMOUS_ADMIN and self.posted_in,
            "via_bot": self.via_bot,
            "message_thread_id": self.thread,
            "is_topic_message": self.topic is not None,
            "edit_date": self.edit_date,
            "reply_to_message": replied and replied.json(with_reply=False),
        }
        fields = {"message_id": self.id, "chat": self.posted_in, "date": self.date}
        return fields | {name: value for name, value in optional.items() if value} | self.content.json()


@dataclass(eq=False)
class TelegramChat:
    """A user's chat with the bot. Other kinds of chat override what the bot may hear and do."""

    id: int
    title: str
    type: str
    last_message_id: int
    messages: list[Message] = field(default_factory=list, repr=False)
    # Apart from `messages`, which holds only what somebody wrote.
    service_messages: list[Message] = field(default_factory=list, repr=False)
    pinned: list[Message] = field(default_factory=list, repr=False)
    # The first message of each, by its id.
    topics: dict[int, Message] = field(default_factory=dict, repr=False)
    admins: set[int] = field(default_factory=set)
    bot_posted_last: bool = True
    started: bool = False
    blocked: bool = False
    # What the bot last said it was doing, with the second at which that lapses.
    action: tuple[str, int] | None = None

    @property
    def private(self) -> bool:
        return self.type == "private"

    def json(self) -> Json:
        return {"id": self.id, "type": self.type, "first_name" if self.private else "title": self.title}

    def post(
        self,
        sender: Json,
        content: Content,
        reply_to: Message | None = None,
        silent: bool = False,
        topic: int | None = None,
    ) -> Message:
        self.last_message_id += 1
        reply_to = reply_to or (self.topics[topic] if topic else None)
        message = Message(self.last_message_id, self, self.json(), sender, content, reply_to, silent, topic)
        # A supergroup threads its replies, forum or not.
        replied = reply_to if self.type == "supergroup" else None
        message.thread = topic or ((replied.thread or replied.id) if replied else None)
        self.bot_posted_last |= message.from_bot
        (self.service_messages if content.service else self.messages).append(message)
        return message

    def pin(self, sender: Json, message: Message) -> Message:
        """Returns the service message."""
        self.pinned = [*(other for other in self.pinned if other is not message), message]
        service = {"pinned_message": message.json(with_reply=False)}
        return self.post(sender, Content(service=service), topic=message.topic)

    def find(self, message_id: int) -> Message | None:
        known = chain(reversed(self.messages), self.service_messages)
        found = next((message for message in known if message.id == message_id), None)
        return found if found and found.posted_in["id"] == self.id else None

    def is_admin(self, user_id: int) -> bool:
        return user_id in self.admins

    def reaches_bot(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if not self.started:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")

    def check_topic(self, topic: int | None) -> None:
        if topic is not None and topic not in self.topics:
            raise bad_request("message thread not found")

    def check_rights(self, content: Content) -> None:
        """Only a group can forbid a kind of message."""


class FriendChat(TelegramChat):
    """A chat between two users, which the bot can neither read nor name."""

    def reaches_bot(self, message: Message) -> bool:
        return False
