"""The methods that change what a chat shows."""

from dataclasses import replace

from bot.sandbox.api.calls import Params
from bot.sandbox.api.keyboards import read_keyboard
from bot.sandbox.api.markup import parse_html
from bot.sandbox.telegram.chats import Chat, Content, Message, now
from bot.sandbox.telegram.files import File
from bot.sandbox.telegram.text import Text, tidy, units
from bot.sandbox.telegram.wire import Json, bad_request
from bot.sandbox.telegram.world import World

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
ACTION_SECONDS = 5
ACTIONS = {
    "typing",
    "choose_sticker",
    "find_location",
    *(f"record_{kind}" for kind in ("video", "video_note", "voice")),
    *(f"upload_{kind}" for kind in ("document", "photo", "video", "video_note", "voice")),
}


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, _text(params, too_long="message is too long"))


def send_photo(world: World, params: Params) -> Json:
    caption = _caption(params, too_long="message caption is too long")
    return _send(world, params, caption, _file(world, params, "photo", kind="photo"))


def send_document(world: World, params: Params) -> Json:
    caption = _caption(params, too_long="message caption is too long")
    return _send(world, params, caption, _file(world, params, "document", kind="document"))


def send_chat_action(world: World, params: Params) -> bool:
    chat, action = _chat(world, params), params.get("action", "")
    if action not in ACTIONS:
        raise bad_request("wrong parameter action in request")
    chat.action = (action, now() + ACTION_SECONDS)
    return True


def edit_message_text(world: World, params: Params) -> Json:
    message = _editable(world, params)
    if message.content.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(message, params, Content(_text(params, too_long="MESSAGE_TOO_LONG")))


def edit_message_caption(world: World, params: Params) -> Json:
    message = _editable(world, params)
    if not message.content.file:
        raise bad_request("there is no caption in the message to edit")
    caption = _caption(params, too_long="MEDIA_CAPTION_TOO_LONG")
    return _edit(message, params, Content(caption, message.content.file))


def edit_message_media(world: World, params: Params) -> Json:
    message, media = _editable(world, params), params.inner("media")
    kind = media.get("type", "")
    if kind not in ("photo", "document"):
        raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    caption = _caption(media, too_long="MEDIA_CAPTION_TOO_LONG")
    return _edit(message, params, Content(caption, _file(world, media, "media", kind)))


def edit_message_reply_markup(world: World, params: Params) -> Json:
    message = _editable(world, params)
    return _edit(message, params, message.content)


def delete_message(world: World, params: Params) -> bool:
    chat = _chat(world, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to delete not found")
    if not (message.from_bot or chat.private):
        raise bad_request("message can't be deleted")
    chat.messages.remove(message)
    return True


def _send(world: World, params: Params, text: Text, file: File | None = None) -> Json:
    chat, reply = _chat(world, params), params.inner("reply_parameters")
    replied = chat.find(reply.get("message_id", 0))
    if reply.fields and not replied and not reply.get("allow_sending_without_reply", False):
        raise bad_request("message to be replied not found")
    content = Content(text, file, read_keyboard(params))
    chat.action = None
    return chat.post(world.bot, content, replied, params.get("disable_notification", False)).json()


def _edit(message: Message, params: Params, content: Content) -> Json:
    content = replace(content, keyboard=read_keyboard(params))
    if content == message.content:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.rewrite(content)
    return message.json()


def _chat(world: World, params: Params) -> Chat:
    chat_id = str(params.fields.get("chat_id", ""))
    if not chat_id:
        raise bad_request("chat_id is empty")
    return world.reach(int(chat_id) if chat_id.removeprefix("-").isdecimal() else 0)


def _editable(world: World, params: Params) -> Message:
    message = _chat(world, params).find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return message


def _text(params: Params, too_long: str) -> Text:
    if not params.get("text", ""):
        raise bad_request("message text is empty")
    text = _parsed(params, "text", LONGEST_TEXT, too_long)
    if not text.plain:
        raise bad_request("text must be non-empty")
    return text


def _caption(params: Params, too_long: str) -> Text:
    return _parsed(params, "caption", LONGEST_CAPTION, too_long)


def _parsed(params: Params, name: str, longest: int, too_long: str) -> Text:
    source, mode = params.get(name, ""), params.get("parse_mode", "").upper()
    if mode not in ("", "HTML"):
        raise bad_request("unsupported parse_mode")
    text = parse_html(source) if mode else tidy(source)
    if units(text.plain) > longest:
        raise bad_request(too_long)
    return text


def _file(world: World, params: Params, name: str, kind: str) -> File:
    reference = f"attach://{name}" if name in params.uploads else params.get(name, "")
    if upload := params.uploads.get(reference.removeprefix("attach://")):
        if not upload.data:
            raise bad_request("file must be non-empty")
        return world.files.add_photo(upload.data) if kind == "photo" else world.files.add_document(*upload)
    if not reference:
        raise bad_request(f"there is no {kind} in the request")
    file = world.files.get(reference)
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if (actual := "photo" if file.pixels else "document") != kind:
        raise bad_request(f"can't use file of type {actual.title()} as {kind.title()}")
    return file
