"""A call of the Bot API, decoded and checked by the signatures of python-telegram-bot."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import telegram
from aiohttp import web

from bot.sandbox.telegram.chats import NamedBytes
from bot.sandbox.telegram.wire import Json, bad_request

Fields = dict[str, tuple[Any, ...]]
"""Each field's name, with the types that it may have."""
T = TypeVar("T")


@dataclass(frozen=True)
class UploadedFile:
    """Stands for an uploaded file in the record, which keeps no bytes."""

    name: str
    size: int


# What the library imports for type checkers only.
NAMES = vars(telegram) | {"FileInput": str | UploadedFile, "ReplyMarkup": telegram.InlineKeyboardMarkup}


@cache
def fields_of(function: Callable[..., object]) -> Fields:
    """What can be given by keyword only is the library's own, such as a time-out."""
    hints, parameters = get_type_hints(function, localns=NAMES), signature(function).parameters
    return {
        name: _types(hints[name])
        for name, it in parameters.items()
        if it.kind < it.KEYWORD_ONLY and name in hints
    }


def mistake_in(given: Json, fields: Fields, path: str = "") -> str | None:
    """The first field that is unknown or has a wrong type."""
    for name, value in given.items():
        if name not in fields:
            return f'unknown field "{path}{name}"'
        if mistake := _mistake(value, fields[name], path + name):
            return mistake
    return None


def _mistake(value: object, types: tuple[Any, ...], path: str) -> str | None:
    if type(value) in types:
        return None
    found = []
    for kind in types:
        if isinstance(value, list) and get_origin(kind) is Sequence:
            items = _types(*get_args(kind))
            found.append(next(filter(None, (_mistake(item, items, path) for item in value)), None))
        elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, telegram.TelegramObject):
            # The library fills in the tag that tells the members of a union apart.
            tag: Fields = {"type": (str,)} if hasattr(kind, "type") else {}
            found.append(mistake_in(value, tag | fields_of(kind.__init__), f"{path}."))
    return None if None in found else next(iter(found), f'can\'t parse field "{path}"')


@cache
def _types(hint: Any) -> tuple[Any, ...]:
    if get_origin(hint) in (Union, UnionType):
        return tuple(kind for part in get_args(hint) if part is not type(None) for kind in _types(part))
    if get_origin(hint) is Literal:
        return (type(get_args(hint)[0]),)
    is_object = isinstance(hint, type) and issubclass(hint, telegram.TelegramObject)
    return (*hint.__subclasses__(), hint) if is_object else (hint,)


@dataclass
class Call:
    method: str
    params: Json
    error: str | None = None


@dataclass(frozen=True)
class Params:
    """Typed access to the fields of a call, or of an object inside it."""

    fields: Json
    uploads: dict[str, NamedBytes] = field(default_factory=dict)

    def get(self, name: str, default: T) -> T:
        return cast(T, self.fields.get(name, default))

    def inner(self, name: str) -> "Params":
        return self._nested(self.fields.get(name, {}), name)

    def each(self, name: str) -> list["Params"]:
        return [self._nested(value, name) for value in self.fields.get(name, [])]

    def _nested(self, value: object, name: str) -> "Params":
        if not isinstance(value, dict):
            raise bad_request(f"can't parse {name} JSON object")
        return Params(value, self.uploads)


async def read_params(request: web.Request, fields: Fields) -> Params:
    if request.content_type == "application/json":
        return Params({"request": _decoded(await request.text())}).inner("request")
    params = Params({})
    for name, value in [*request.query.items(), *(await request.post()).items()]:
        if isinstance(value, web.FileField):
            with value.file as file:
                upload = params.uploads[name] = NamedBytes(value.filename, file.read())
            if name in fields:
                params.fields[name] = UploadedFile(upload.name, len(upload.data))
        elif isinstance(value, str):
            # A form carries text as it is, and everything else as JSON.
            types = fields.get(name, ())
            params.fields[name] = value if str in types and int not in types else _decoded(value)
    return params


def _decoded(value: str) -> Any:
    try:
        return json.loads(value)
    except ValueError:
        return value
