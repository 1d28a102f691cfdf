"""The methods about a chat's members and pins."""

from bot.sandbox.api.calls import Params
from bot.sandbox.telegram import members
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.groups import Group
from bot.sandbox.telegram.wire import Json, bad_request
from bot.sandbox.telegram.world import World


def read_chat(world: World, params: Params) -> Chat:
    chat_id = str(params.fields.get("chat_id", ""))
    if not chat_id:
        raise bad_request("chat_id is empty")
    return world.reach(int(chat_id) if chat_id.removeprefix("-").isdecimal() else 0)


def get_chat_member(world: World, params: Params) -> Json:
    return _member(world, read_chat(world, params), params.get("user_id", 0))


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = read_chat(world, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    hidden = set() if chat.is_admin(world.bot_id) else chat.anonymous_admins
    return [_member(world, chat, user_id) for user_id in sorted(chat.admins - hidden)]


def pin_chat_message(world: World, params: Params) -> bool:
    chat = _pinnable(world, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to pin not found")
    if message.content.service:
        raise bad_request("service messages can't be pinned")
    world.report(chat.pin(world.bot, message))
    return True


def unpin_chat_message(world: World, params: Params) -> bool:
    chat = _pinnable(world, params)
    latest = max((message.id for message in chat.pinned), default=0)
    message = chat.find(params.get("message_id", latest))
    if message is None:
        raise bad_request("message to unpin not found")
    chat.pinned = [other for other in chat.pinned if other is not message]
    return True


def _pinnable(world: World, params: Params) -> Chat:
    chat = read_chat(world, params)
    if not (chat.private or chat.is_admin(world.bot_id)):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _member(world: World, chat: Chat, user_id: int) -> Json:
    person = world.person(user_id)
    if person is None:
        raise bad_request("user not found")
    if isinstance(chat, Group):
        return chat.status(user_id) | {"user": person}
    return (members.MEMBER if user_id in (chat.id, world.bot_id) else members.LEFT) | {"user": person}
