"""A group, which starts with the bot as a member."""

from functools import partial

from bot.sandbox.telegram.chats import ANONYMOUS_ADMIN, Content, Message, TelegramChat
from bot.sandbox.telegram.wire import ApiError, Json, bad_request
from bot.sandbox.telegram.world import Account, World

MEMBER: Json = {"status": "member"}
LEFT: Json = {"status": "left"}
KICKED: Json = {"status": "kicked", "until_date": 0}
CREATOR: Json = {"status": "creator"}
ADMINISTRATOR: Json = {
    "status": "administrator",
    **{f"can_manage_{what}": True for what in ("chat", "topics", "video_chats")},
    **dict.fromkeys(("can_delete_messages", "can_pin_messages", "can_change_info"), True),
    **dict.fromkeys(("can_restrict_members", "can_invite_users"), True),
    **dict.fromkeys(("can_post_stories", "can_edit_stories", "can_delete_stories"), False),
    **dict.fromkeys(("can_be_edited", "can_promote_members"), False),
}
SUPERGROUPS = -(10**12)
TOPIC_COLOUR = 0x6FB9F0


class Group(TelegramChat):
    def __init__(self, world: World, chat_id: int, title: str, forum: bool = False) -> None:
        chat_id, kind = (SUPERGROUPS + chat_id, "supergroup") if forum else (chat_id, "group")
        super().__init__(chat_id, title, kind, world.first_message_id, started=True)
        self.forum = forum
        self.forbidden: set[str] = set()
        self.closed_topics: set[int | None] = set()
        self.anonymous_admins: set[int] = set()
        self.outsiders: set[int] = set()
        self._world = world
        self._has_bot = True
        world.chats[chat_id] = self

    def topic(self, name: str) -> int:
        """Opens a topic in a forum, and returns its id."""
        if not self.forum:
            raise ValueError(f"{self.title} is not a forum, so it has no topics.")
        service = {"forum_topic_created": {"name": name, "icon_color": TOPIC_COLOUR}}
        first = self.post(ANONYMOUS_ADMIN, Content(service=service))
        first.topic = first.thread = first.id
        self.topics[first.id] = first
        self._world.updates.report(first)
        return first.id

    def delete_topic(self, topic: int) -> None:
        """With its messages, and without an update."""
        del self.topics[topic]
        self.messages = [message for message in self.messages if message.topic != topic]
        self._world.changes.announce()

    def add_bot(self, user: Account) -> Json:
        """Returns the my_chat_member update, which a service message follows."""
        self._has_bot = True
        update = self._world.report_membership(self, user.json(), LEFT, MEMBER)
        self._announce(user.json(), new_chat_members=[self._world.bot])
        return update

    def remove_bot(self, user: Account) -> Json:
        """Returns the my_chat_member update, which a service message follows."""
        gone = KICKED if self.type == "supergroup" else LEFT
        update = self._world.report_membership(self, user.json(), self.status(self._world.bot_id), gone)
        self._announce(user.json(), left_chat_member=self._world.bot)
        self.admins.discard(self._world.bot_id)
        self._has_bot = False
        return update

    def other_bot_posts(self) -> None:
        """Commands without a name go to that bot, until this one posts again."""
        self.bot_posted_last = False

    def migrate(self, membership_first: bool = False) -> Json:
        """Becomes a supergroup with a new id, where the bot is reported as new.

        Of the two service messages, returns the old chat's.
        """
        world, old_id, new_id = self._world, self.id, SUPERGROUPS + self.id
        farewell = self.post({}, Content(service={"migrate_to_chat_id": new_id}))
        self.id, self.type = new_id, "supergroup"
        world.chats[new_id] = self
        creator = world.person(self._creator or 0) or ANONYMOUS_ADMIN
        report_bot = partial(world.report_membership, self, creator, LEFT, self.status(world.bot_id))
        if self._has_bot and membership_first:
            report_bot()
        update = world.updates.report(farewell)
        self._announce({}, migrate_from_chat_id=old_id)
        if self._has_bot and not membership_first:
            report_bot()
        return update

    def json(self) -> Json:
        return super().json() | ({"is_forum": True} if self.forum else {})

    def status(self, user_id: int) -> Json:
        """A ChatMember without its user. The admin with the lowest id counts as the creator."""
        if not self.is_admin(user_id):
            return LEFT if user_id in self.outsiders else MEMBER
        rank = CREATOR if user_id == self._creator else ADMINISTRATOR
        return rank | {"is_anonymous": user_id in self.anonymous_admins}

    def reaches_bot(self, message: Message) -> bool:
        if not self._has_bot:
            return False
        if self._bot_is_admin or message.content.service or message.via_bot:
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        first = next(iter(message.entities), None)
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        addressee = message.text[: first["length"]].partition("@")[2]
        return addressee.lower() == self._world.username.lower() if addressee else self.bot_posted_last

    def check_access(self) -> None:
        if not self._has_bot:
            raise ApiError(403, f"Forbidden: bot was kicked from the {self.type} chat")

    def check_topic(self, topic: int | None) -> None:
        super().check_topic(topic)
        if topic in self.closed_topics and not self._bot_is_admin:
            raise bad_request("TOPIC_CLOSED")

    def check_rights(self, content: Content) -> None:
        if content.kind in self.forbidden and not self._bot_is_admin:
            things = "text messages" if content.kind == "text" else content.kind
            raise bad_request(f"not enough rights to send {things} to the chat")

    @property
    def _creator(self) -> int | None:
        return min(self.admins - {self._world.bot_id}, default=None)

    @property
    def _bot_is_admin(self) -> bool:
        return self.is_admin(self._world.bot_id)

    def _announce(self, sender: Json, **service: object) -> Json:
        return self._world.updates.report(self.post(sender, Content(service=service)))
