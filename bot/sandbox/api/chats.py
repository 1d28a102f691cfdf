"""The methods that act in a chat: on its messages, its pins and its members."""

from dataclasses import replace

from bot.sandbox.api.calls import Params
from bot.sandbox.api.content import read_caption, read_file, read_keyboard, read_poll, read_text
from bot.sandbox.telegram.chats import Content, Message, TelegramChat
from bot.sandbox.telegram.groups import LEFT, MEMBER, Group
from bot.sandbox.telegram.wire import Json, bad_request, now
from bot.sandbox.telegram.world import World

ACTION_SECONDS = 5
ACTIONS = {
    "typing",
    "choose_sticker",
    "find_location",
    *(f"record_{kind}" for kind in ("video", "video_note", "voice")),
    *(f"upload_{kind}" for kind in ("document", "photo", "video", "video_note", "voice")),
}


def read_chat(world: World, params: Params) -> TelegramChat:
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
    world.updates.report(chat.pin(world.bot, message))
    return True


def unpin_chat_message(world: World, params: Params) -> bool:
    chat = _pinnable(world, params)
    latest = max((message.id for message in chat.pinned), default=0)
    message = chat.find(params.get("message_id", latest))
    if message is None:
        raise bad_request("message to unpin not found")
    chat.pinned = [other for other in chat.pinned if other is not message]
    return True


def _pinnable(world: World, params: Params) -> TelegramChat:
    chat = read_chat(world, params)
    if not (chat.private or chat.is_admin(world.bot_id)):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _member(world: World, chat: TelegramChat, user_id: int) -> Json:
    person = world.person(user_id)
    if person is None:
        raise bad_request("user not found")
    if isinstance(chat, Group):
        return chat.status(user_id) | {"user": person}
    return (MEMBER if user_id in (chat.id, world.bot_id) else LEFT) | {"user": person}


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, Content(read_text(world, params, too_long="message is too long")))


def send_photo(world: World, params: Params, kind: str = "photo") -> Json:
    caption = read_caption(world, params, too_long="message caption is too long")
    return _send(world, params, Content(caption, read_file(world, params, kind, kind)))


def send_document(world: World, params: Params) -> Json:
    return send_photo(world, params, "document")


def send_poll(world: World, params: Params) -> Json:
    return _send(world, params, Content(poll=read_poll(world, params)))


def send_chat_action(world: World, params: Params) -> bool:
    chat, action = read_chat(world, params), params.get("action", "")
    if action not in ACTIONS:
        raise bad_request("wrong parameter action in request")
    chat.check_topic(_topic(params))
    chat.action = (action, now() + ACTION_SECONDS)
    return True


def edit_message_text(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    if message.content.kind != "text":
        raise bad_request("there is no text in the message to edit")
    return _replace(world, message, params, Content(read_text(world, params, too_long="MESSAGE_TOO_LONG")))


def edit_message_caption(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    if not message.content.file:
        raise bad_request("there is no caption in the message to edit")
    caption = read_caption(world, params, too_long="MEDIA_CAPTION_TOO_LONG")
    return _edit(world, message, params, Content(caption, message.content.file))


def edit_message_media(world: World, params: Params) -> Json | bool:
    message, media = _editable(world, params), params.inner("media")
    kind = media.get("type", "")
    if kind not in ("photo", "document"):
        raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    if message.poll:
        raise bad_request("there is no media in the message to edit")
    if message.via_bot and params.uploads:
        raise bad_request("invalid message content specified")
    caption = read_caption(world, media, too_long="MEDIA_CAPTION_TOO_LONG")
    return _replace(world, message, params, Content(caption, read_file(world, media, "media", kind)))


def edit_message_reply_markup(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    return _edit(world, message, params, message.content)


def delete_message(world: World, params: Params) -> bool:
    chat = read_chat(world, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to delete not found")
    if not (message.from_bot or chat.private or chat.is_admin(world.bot_id)):
        raise bad_request("message can't be deleted")
    (chat.service_messages if message.content.service else chat.messages).remove(message)
    return True


def _send(world: World, params: Params, content: Content) -> Json:
    chat, reply, topic = read_chat(world, params), params.inner("reply_parameters"), _topic(params)
    replied = chat.find(reply.get("message_id", 0))
    if reply.fields and not replied and not reply.get("allow_sending_without_reply", False):
        raise bad_request("message to be replied not found")
    content = replace(content, keyboard=read_keyboard(world, params, apps_allowed=chat.private))
    chat.check_topic(topic)
    chat.check_rights(content)
    chat.action = None
    return chat.post(world.bot, content, replied, params.get("disable_notification", False), topic).json()


def _replace(world: World, message: Message, params: Params, content: Content) -> Json | bool:
    """An edit that brings a new text or file, which takes the same rights as sending it."""
    if not message.via_bot:
        message.chat.check_rights(content)
    return _edit(world, message, params, content)


def _edit(world: World, message: Message, params: Params, content: Content) -> Json | bool:
    keyboard = read_keyboard(world, params, apps_allowed=message.chat.private and not message.via_bot)
    content = replace(content, keyboard=keyboard)
    if content == message.content:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.rewrite(content)
    return True if message.via_bot else message.json()


def _topic(params: Params) -> int | None:
    return params.get("message_thread_id", 0) or None


def _editable(world: World, params: Params) -> Message:
    if inline_message_id := params.get("inline_message_id", ""):
        message = world.queries.inline_messages.get(inline_message_id)
        if message is None or message not in reversed(message.chat.messages):
            raise bad_request("MESSAGE_ID_INVALID")
        return message
    message = read_chat(world, params).find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot or message.content.service:
        raise bad_request("message can't be edited")
    return message
