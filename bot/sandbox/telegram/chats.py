"""Chats with the messages that they show."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.sandbox.telegram.files import File
from bot.sandbox.telegram.text import Text
from bot.sandbox.telegram.wire import Json

Keyboard = list[list[Json]]


class Document(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Content:
    """All that an edit can change."""

    text: Text = field(default_factory=Text)
    file: File | None = None
    keyboard: Keyboard = field(default_factory=list)
    sticker: Json | None = None

    def json(self) -> Json:
        words, marks = ("caption", "caption_entities") if self.file else ("text", "entities")
        fields = {
            words: self.text.plain,
            marks: list(self.text.entities),
            "sticker": self.sticker,
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
        }
        present = {name: value for name, value in fields.items() if value}
        return present | (self.file.attachment() if self.file else {})


def now() -> int:
    return int(time.time())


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
    date: int = field(default_factory=now, repr=False)
    edit_date: int | None = field(default=None, repr=False)
    edits: int = 0

    @property
    def from_bot(self) -> bool:
        return bool(self.sender["is_bot"])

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
        fields = {"message_id": self.id, "from": self.sender, "chat": self.posted_in, "date": self.date}
        if self.edit_date:
            fields["edit_date"] = self.edit_date
        if with_reply and self.reply_to and self.chat.find(self.reply_to.id):
            fields["reply_to_message"] = self.reply_to.json(with_reply=False)
        return fields | self.content.json()


@dataclass(eq=False)
class Chat:
    id: int
    title: str
    type: str
    last_message_id: int
    messages: list[Message] = field(default_factory=list, repr=False)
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
        self, sender: Json, content: Content, reply_to: Message | None = None, silent: bool = False
    ) -> Message:
        message = Message(self.next_message_id(), self, self.json(), sender, content, reply_to, silent)
        self.messages.append(message)
        return message

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def find(self, message_id: int) -> Message | None:
        found = next((message for message in reversed(self.messages) if message.id == message_id), None)
        return found if found and found.posted_in["id"] == self.id else None
