"""A message's text and file, read from a call."""

from bot.sandbox.api.calls import Params
from bot.sandbox.api.markup import parse_html
from bot.sandbox.telegram.files import File
from bot.sandbox.telegram.text import Text, tidy, units
from bot.sandbox.telegram.wire import bad_request
from bot.sandbox.telegram.world import World

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024


def read_text(world: World, params: Params, too_long: str, name: str = "text") -> Text:
    if not params.get(name, ""):
        raise bad_request("message text is empty")
    text = parse(world, params.get(name, ""), params.get("parse_mode", ""))
    if not text.plain:
        raise bad_request("text must be non-empty")
    if units(text.plain) > LONGEST_TEXT:
        raise bad_request(too_long)
    return text


def read_caption(world: World, params: Params, too_long: str) -> Text:
    caption = parse(world, params.get("caption", ""), params.get("parse_mode", ""))
    if units(caption.plain) > LONGEST_CAPTION:
        raise bad_request(too_long)
    return caption


def parse(world: World, source: str, mode: str) -> Text:
    if mode.upper() not in ("", "HTML"):
        raise bad_request("unsupported parse_mode")
    return parse_html(source, world.person) if mode else tidy(source)


def read_file(world: World, params: Params, name: str, kind: str) -> File:
    reference = f"attach://{name}" if name in params.uploads else params.get(name, "")
    if upload := params.uploads.get(reference.removeprefix("attach://")):
        if not upload.data:
            raise bad_request("file must be non-empty")
        return world.files.add_photo(upload.data) if kind == "photo" else world.files.add_document(*upload)
    if not reference:
        raise bad_request(f"there is no {kind} in the request")
    file = world.files.reuse(reference)
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if (actual := "photo" if file.pixels else "document") != kind:
        raise bad_request(f"can't use file of type {actual.title()} as {kind.title()}")
    return file
