"""Lists that are too long for one message."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.chat.kit.buttons import Button
from bot.chat.kit.screen import Key
from bot.words import Words

T = TypeVar("T")


def paged(
    items: Sequence[T], page: int, size: int, to_page: Callable[[int], Button], words: Words
) -> tuple[Sequence[T], list[Key | None]]:
    """A page's items, and the keys to its neighbours. A list that has shrunk gives its last page."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    return items[page * size : (page + 1) * size], [
        to_page(page - 1).key(words("key-previous")) if page else None,
        to_page(page + 1).key(words("key-next")) if page < last else None,
    ]
