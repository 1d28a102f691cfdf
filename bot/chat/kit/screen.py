"""What one message shows."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat.kit.legends import with_legend
from bot.chat.kit.markup import Html
from bot.dialogs.dialog import Choice, Tone
from bot.views.names import dotted
from render.bracket import Bracket
from render.leaks import LeakChart
from render.people import PictureOfPeople
from render.poster import Poster
from render.progress import ProgressChart
from render.review import ReviewChart
from render.scene import Scene
from render.standings import Standings

Picture = Scene | ReviewChart | ProgressChart | LeakChart | Standings | Bracket | Poster


@dataclass(frozen=True)
class Key:
    """A button under a message. It has one of `data`, `url`, `copy` and `app`."""

    label: str
    data: str | None = None
    url: str | None = None
    copy: str | None = None
    style: Tone | None = None
    app: str | None = None


Keyboard = tuple[tuple[Key, ...], ...]


CLOSE = "go:nowhere"
"""The data of a key that only closes its question."""


def keyboard(*rows: Iterable[Key | Choice | None]) -> Keyboard:
    """Missing keys and empty rows are left out."""
    kept = (tuple(key if isinstance(key, Key) else _key_of(key) for key in row if key) for row in rows)
    return tuple(row for row in kept if row)


def _key_of(choice: Choice) -> Key:
    label = dotted(choice.short_label or choice.label, choice.detail)
    if choice.url or choice.copy:
        return Key(label, None, choice.url, choice.copy, choice.tone)
    return Key(label, choice.command.data if choice.command else CLOSE, style=choice.tone)


@dataclass(frozen=True)
class File:
    name: str
    text: str


@dataclass(frozen=True)
class Quiz:
    """In plain text, as is its screen's, which is the question."""

    options: tuple[str, ...]
    correct: int
    explanation: str


@dataclass(frozen=True)
class Screen:
    text: str
    keyboard: Keyboard = ()
    picture: Picture | None = None
    file: File | None = None
    silent: bool = False
    timed_version: int | None = None
    """Of a table whose clock starts when this has been delivered. Like the rest, it is for pages only."""
    reply_to: int | None = None
    quiz: Quiz | None = None
    is_shared: bool = False
    """Its picture goes to many chats."""

    @property
    def has_picture(self) -> bool:
        return self.picture is not None

    @property
    def caption(self) -> Html:
        """The text as it stands under the picture."""
        return with_legend(
            self.text, self.picture.legend if isinstance(self.picture, PictureOfPeople) else ()
        )
