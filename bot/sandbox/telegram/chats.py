"""Chats with the messages that they show."""

import zlib
from dataclasses import dataclass, field
from itertools import chain

from bot.sandbox.telegram.messages import Content, Message
from bot.sandbox.telegram.wire import Json, Refusal, bad_request


@dataclass(eq=False)
class Chat:
    """A user's chat with the bot. Other kinds of chat override what the bot may hear and do."""

    id: int
    title: str
    type: str
    last_message_id: int
    messages: list[Message] = field(default_factory=list, repr=False)
    # Apart from `messages`, which holds only what somebody wrote.
    service_messages: list[Message] = field(default_factory=list, repr=False)
    pinned: list[Message] = field(default_factory=list, repr=False)
    started: bool = False
    blocked: bool = False
    # What the bot last said it was doing, with the second at which that lapses.
    action: tuple[str, int] | None = None

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def instance(self) -> str:
        """Tells chats apart without giving away their ids."""
        return str(zlib.crc32(str(self.id).encode()))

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
        message = Message(self.last_message_id, self, self.json(), sender, content, reply_to, silent, topic)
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
        return False

    def reaches_bot(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if not self.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")

    def check_topic(self, topic: int | None) -> None:
        if topic is not None:
            raise bad_request("message thread not found")

    def check_rights(self, content: Content) -> None:
        """Only a group can forbid a kind of message."""


class Dialog(Chat):
    """A chat between two users, which the bot can neither read nor name."""

    def reaches_bot(self, message: Message) -> bool:
        return False
