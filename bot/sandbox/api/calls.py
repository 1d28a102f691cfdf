"""A call of the Bot API, decoded from its HTTP request."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aiohttp import web

from bot.sandbox.telegram.messages import Document
from bot.sandbox.telegram.wire import Json, bad_request

T = TypeVar("T")

# A form carries these as they are, and every other field as JSON.
STRINGS = {
    "action",
    "callback_query_id",
    "caption",
    "document",
    "explanation",
    "file_id",
    "inline_message_id",
    "inline_query_id",
    "language_code",
    "next_offset",
    "parse_mode",
    "photo",
    "question",
    "secret_token",
    "text",
    "url",
}
FILES = {"certificate", "document", "photo", "thumbnail"}


@dataclass(frozen=True)
class Upload:
    """Stands for an uploaded file in the record, which keeps no bytes."""

    name: str
    size: int


@dataclass
class Call:
    method: str
    params: Json
    error: str | None = None


@dataclass(frozen=True)
class Params:
    """Typed access to the fields of a call, or of an object inside it."""

    fields: Json
    uploads: dict[str, Document] = field(default_factory=dict)

    def get(self, name: str, default: T) -> T:
        value = self.fields.get(name, default)
        if not isinstance(value, type(default)):
            raise bad_request(f'can\'t parse field "{name}"')
        return value

    def inner(self, name: str) -> "Params":
        return self._nested(self.fields.get(name, {}), name)

    def each(self, name: str) -> list["Params"]:
        values: list[object] = self.get(name, [])
        return [self._nested(value, name) for value in values]

    def _nested(self, value: object, name: str) -> "Params":
        if not isinstance(value, dict):
            raise bad_request(f"can't parse {name} JSON object")
        return Params(value, self.uploads)


async def read_params(request: web.Request) -> Params:
    if request.content_type == "application/json":
        return Params({"request": _decoded(await request.text())}).inner("request")
    params = Params({})
    for name, value in [*request.query.items(), *(await request.post()).items()]:
        if isinstance(value, web.FileField):
            with value.file as file:
                upload = params.uploads[name] = Document(value.filename, file.read())
            if name in FILES:
                params.fields[name] = Upload(upload.name, len(upload.data))
        elif isinstance(value, str):
            params.fields[name] = value if name in STRINGS else _decoded(value)
    return params


def _decoded(value: str) -> Any:
    try:
        return json.loads(value)
    except ValueError:
        return value
