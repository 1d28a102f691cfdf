"""Dialogs and forms: plain data, which the chat makes a message of and the touch board a sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.dialogs.codes import Coded
from bot.words.text import Text, lines

Tone = Literal["primary", "success", "danger"]


@dataclass(frozen=True)
class Choice:
    """It sends a command, opens a link or copies a text. With none of these it only closes its dialog."""

    label: str
    command: Coded | None = None
    tone: Tone | None = None
    url: str | None = None
    copy: str | None = None


Rows = Sequence[Sequence[Choice | None]]
"""Here as in a dialog's lines, what is None is left out."""


@dataclass(frozen=True)
class Dialog:
    lines: Sequence[str | None]
    rows: Rows = ()
    title: str = ""
    """For a sheet, which otherwise takes the first line. A message needs none."""
    name: str | None = None
    """Of a dialog that is brought up to date later."""

    @property
    def text(self) -> Text:
        return lines(*self.lines)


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
