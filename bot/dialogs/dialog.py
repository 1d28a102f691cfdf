"""Dialogs and forms: plain data, which the chat makes a message of and the touch board a sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar
from urllib.parse import quote, urlencode

from bot.dialogs.codes import Coded
from bot.dialogs.figures import Figure
from bot.words import Words
from bot.words.text import Text, lines

T = TypeVar("T")
Tone = Literal["primary", "success", "danger"]
NAME_ROOM = 14
"""Characters of a short label. A phone cuts a button of the chat at about forty."""


@dataclass(frozen=True)
class Choice:
    """It sends a command, opens a link or copies a text. With none of these it only closes its dialog.

    With both a command and a link, the app sends the first and the chat opens the second.
    """

    label: str
    command: Coded | None = None
    tone: Tone | None = None
    url: str | None = None
    copy: str | None = None
    detail: str = ""
    """Follows the label in the chat, and stands under it in the app."""
    short_label: str = ""
    """For the chat, where the label would leave a button no room for the detail."""


Rows = Sequence[Sequence[Choice | None]]
"""Here as in a dialog's lines, what is None is left out."""


def shortened(name: str, room: int = NAME_ROOM) -> str:
    return name if len(name) <= room else name[: room - 1] + "…"


def page_turns(
    page: int, has_next: bool, to_page: Callable[[int], Coded], words: Words
) -> list[Choice | None]:
    return [
        Choice(words("key-previous"), to_page(page - 1)) if page else None,
        Choice(words("key-next"), to_page(page + 1)) if has_next else None,
    ]


def paged(
    items: Sequence[T], page: int, size: int, to_page: Callable[[int], Coded], words: Words
) -> tuple[Sequence[T], list[Choice | None]]:
    """A page's items, and the keys to its neighbours. A list that has shrunk gives its last page."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    return items[page * size : (page + 1) * size], page_turns(page, page < last, to_page, words)


def in_rows(keys: Sequence[T], width: int) -> list[Sequence[T]]:
    return [keys[first : first + width] for first in range(0, len(keys), width)]


@dataclass(frozen=True)
class Dialog:
    lines: Sequence[str | None]
    rows: Rows = ()
    title: str = ""
    """For a sheet, which otherwise takes the first line. A message needs none."""
    name: str | None = None
    """Of a dialog that is brought up to date later."""
    figure: Figure | None = None
    takes_text: bool = False
    """What the person writes becomes the `text` of its first command."""
    keeps_rows: bool = False
    """The app would otherwise put its choices one under the other."""
    is_about_board: bool = False
    """The app asks it beside the board, which a sheet would hide."""

    @property
    def text(self) -> Text:
        return lines(*self.lines)


@dataclass(frozen=True)
class Postcard:
    """A message that the person sends from the app into any chat, with a button that leads to the bot."""

    title: str
    text: str
    link: str
    label: str
    game: int | None = None
    """One whose result is its picture, under which the text is the caption."""


def link_to_share(link: str, text: str) -> str:
    """Opens Telegram's choice of chats, in any client."""
    return f"https://t.me/share/url?{urlencode({'url': link, 'text': text}, quote_via=quote)}"


@dataclass(frozen=True)
class Option:
    value: object
    label: str
    meaning: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    options: Sequence[Option]
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The values of other fields for which this one is asked."""
    is_switch: bool = False
    """It is off or on, and the second option names it."""
    is_for_app: bool = False
    """The chat leaves it out."""
    unfold: Coded | None = None
    """With this, only the chosen option shows until it is pressed. The chat then sends this for the list."""

    def applies_to(self, values: Mapping[str, object]) -> bool:
        return all(values[name] in wanted for name, wanted in self.when.items())


@dataclass(frozen=True)
class Form:
    title: str
    intro: str
    """Stands in for the fields' labels, which a keyboard has no room for."""
    fields: Sequence[Field]
    values: Mapping[str, object]
    pick: Callable[[str, Any], Coded | None]
    """The command that gives a field a value, or None if it cannot have that now."""
    submit: Choice | None = None
    """Its command takes the values. Without it, each pick counts at once."""
    other_page: Choice | None = None
    onward: Rows = ()
    """For one step of several, in place of a way to close it."""
    summary: str = ""
    """For the app, which does not show the intro."""
