"""A group that has the bot as a member."""

from bot.sandbox.telegram.chats import Chat, now
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

SUPERGROUPS = -(10**12)


class Group(Chat):
    def __init__(self, world: World, chat_id: int, title: str) -> None:
        super().__init__(chat_id, title, "group", world.first_message_id, started=True)
        self._world = world
        world.chats[chat_id] = self

    def migrate(self) -> Json:
        """Becomes a supergroup with a new id. Of the two service messages, returns the old chat's."""
        old_id, new_id = self.id, SUPERGROUPS + self.id
        farewell = self._service_message(migrate_to_chat_id=new_id)
        self.id, self.type = new_id, "supergroup"
        self._world.chats[new_id] = self
        update = self._world.updates.add("message", farewell)
        self._world.updates.add("message", self._service_message(migrate_from_chat_id=old_id))
        return update

    def _service_message(self, **news: int) -> Json:
        return {"message_id": self.next_message_id(), "chat": self.json(), "date": now(), **news}
