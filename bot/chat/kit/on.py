"""The chat's routes. Each table is also the decorator that enters a function in it."""

from collections.abc import Awaitable, Callable
from inspect import signature
from typing import Any, TypeVar, get_args

from bot.actions.core import Transaction
from bot.chat.kit.pages import Recipe, Sources
from bot.chat.kit.request import Handled, Request

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Awaitable[object]])
Handler = Callable[[Request, Any], Awaitable[Handled]]
Composer = Callable[[Sources, Any], Awaitable[Recipe]]


class _ByName(dict[str, Handler]):
    def __call__(self, name: str) -> Callable[[F], F]:
        return lambda function: _enter(self, name, function)


class _ByClass(dict[type, T]):
    def __call__(self, function: F) -> F:
        for kind in _classes_taken_by(function):
            _enter(self, kind, function)
        return function


command, group_command = _ByName(), _ByName()
link = _ByName()
"""By the payload of `/start`."""
press, group_press = _ByClass[Handler](), _ByClass[Handler]()
"""A dialog's command needs no handler in a private chat, unless the chat has something to add to it."""
page = _ByClass[Composer]()
slow_page = _ByClass[Composer]()
"""It grows with a match or a history. It reads the archive, and its recipe is pickled for a worker."""
NOTICES: dict[type, list[Callable[[Transaction, Any], Awaitable[Any]]]] = {}


def event(notice: F) -> F:
    """An event may have several notices, and only those of one module run in a known order."""
    for kind in _classes_taken_by(notice):
        NOTICES.setdefault(kind, []).append(notice)
    return notice


def _classes_taken_by(function: Callable[..., object]) -> tuple[type, ...]:
    """Those that the annotation of its second parameter names. Their subclasses are not meant."""
    _, taken, *_ = signature(function).parameters.values()
    return get_args(taken.annotation) or (taken.annotation,)


def _enter(table: dict[Any, Any], key: object, function: F) -> F:
    assert key not in table, key
    table[key] = function
    return function
