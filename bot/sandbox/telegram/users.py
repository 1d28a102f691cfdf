"""What a person can do in a Telegram client."""

from dataclasses import replace

from bot.sandbox.telegram.chats import Chat, Content, Message, now
from bot.sandbox.telegram.presses import Press
from bot.sandbox.telegram.text import tidy
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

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
MEMBER: Json = {"status": "member"}
KICKED: Json = {"status": "kicked", "until_date": 0}


class User:
    """Each action returns its update, even one that Telegram keeps from the bot."""

    def __init__(self, world: World, user_id: int, name: str, language: str | None) -> None:
        self.id = user_id
        self.name = name
        self.language = language
        self.chat = world.chats[user_id] = Chat(user_id, name, "private", world.first_message_id)
        self._world = world

    def json(self) -> Json:
        fields = {"id": self.id, "is_bot": False, "first_name": self.name}
        return fields | ({"language_code": self.language} if self.language else {})

    def send(self, text: str, chat: Chat | None = None, reply_to: Message | None = None) -> Json:
        return self._post(Content(tidy(text)), chat, reply_to)

    def send_file(
        self, name: str, data: bytes, chat: Chat | None = None, reply_to: Message | None = None
    ) -> Json:
        return self._post(Content(file=self._world.files.add_document(name, data)), chat, reply_to)

    def send_sticker(self, chat: Chat | None = None, reply_to: Message | None = None) -> Json:
        return self._post(Content(sticker=STICKER), chat, reply_to)

    def edit(self, message: Message, text: str) -> Json:
        message.rewrite(replace(message.content, text=tidy(text)))
        return self._world.updates.add("edited_message", message.json(), self._bot_sees(message))

    def delete(self, message: Message) -> None:
        message.chat.messages.remove(message)
        self._world.changes.announce()

    def press(self, message: Message, data: str) -> Press:
        """A message that has been deleted reaches the bot as an inaccessible one."""
        inaccessible = {"message_id": message.id, "chat": message.posted_in, "date": 0}
        press = self._world.presses.open()
        query = {
            "id": press.id,
            "from": self.json(),
            "message": message.json() if message in reversed(message.chat.messages) else inaccessible,
            "chat_instance": str(message.posted_in["id"]),
            "data": data,
        }
        press.update = self._world.updates.add("callback_query", query)
        return press

    def block(self) -> Json:
        self.chat.blocked = True
        return self._change_membership(MEMBER, KICKED)

    def unblock(self) -> Json:
        self.chat.blocked = False
        return self._change_membership(KICKED, MEMBER)

    def _post(self, content: Content, chat: Chat | None, reply_to: Message | None) -> Json:
        chat = chat or (reply_to.chat if reply_to else self.chat)
        if chat.blocked:
            self.unblock()
        chat.started = True
        message = chat.post(self.json(), content, reply_to)
        return self._world.updates.add("message", message.json(), self._bot_sees(message))

    def _bot_sees(self, message: Message) -> bool:
        if message.chat.private or (message.reply_to and message.reply_to.from_bot):
            return True
        first = next(iter(message.entities), None)
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        addressee = message.text[: first["length"]].partition("@")[2]
        return addressee.lower() in ("", self._world.username.lower())

    def _change_membership(self, old: Json, new: Json) -> Json:
        change = {
            "chat": self.chat.json(),
            "from": self.json(),
            "date": now(),
            "old_chat_member": old | {"user": self._world.bot},
            "new_chat_member": new | {"user": self._world.bot},
        }
        return self._world.updates.add("my_chat_member", change)
