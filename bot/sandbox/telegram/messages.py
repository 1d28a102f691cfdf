"""A message with what it shows."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bot.sandbox.telegram.files import File
from bot.sandbox.telegram.members import ANONYMOUS_ADMIN
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.text import Text
from bot.sandbox.telegram.wire import Json, now

if TYPE_CHECKING:
    from bot.sandbox.telegram.chats import Chat

Keyboard = list[list[Json]]


class Document(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Content:
    """What a message shows, which an edit replaces."""

    text: Text = field(default_factory=Text)
    file: File | None = None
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
    chat: "Chat" = field(repr=False)
    # The chat as it was then: a message does not follow its group to a new id.
    posted_in: Json = field(repr=False)
    sender: Json = field(repr=False)
    content: Content
    reply_to: "Message | None" = field(repr=False)
    silent: bool
    topic: int | None = None
    via_bot: Json | None = field(default=None, repr=False)
    inline_message_id: str | None = field(default=None, repr=False)
    date: int = field(default_factory=now, repr=False)
    edit_date: int | None = field(default=None, repr=False)
    edits: int = 0

    def __post_init__(self) -> None:
        """A supergroup threads its replies, forum or not."""
        replied = self.reply_to if self.posted_in["type"] == "supergroup" else None
        self._reply_thread: int | None = (replied.thread or replied.id) if replied else None

    @property
    def thread(self) -> int | None:
        return self.topic or self._reply_thread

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
    def document(self) -> Document | None:
        file = self.content.file
        return Document(file.name, file.data) if file and not file.pixels else None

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
