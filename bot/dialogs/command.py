"""A command names an action with its arguments. The chat packs it into a button, and the page into JSON."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from bot.actions.core import Transaction
from bot.dialogs.codes import Coded, Count
from bot.dialogs.dialog import Choice, Dialog, Form, Postcard, Tone
from bot.domain.clubs.club import Role
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.store.database import Store
from bot.views.play.table import TableView, table_view
from bot.views.review import ReviewView
from bot.words import Words
from engine.match.terms import LONGEST_MATCH

Screens = Literal["home", "table", "review", "exercise", "analysis", "editor", "tournament"]
Side = Annotated[int, Field(ge=0, le=1)]
Length = Annotated[int, Field(ge=0, le=LONGEST_MATCH)]


@dataclass(frozen=True)
class Actor:
    """A person, inside the transaction in which their command runs."""

    tx: Transaction
    person: Person
    bot_link: str
    _: KW_ONLY
    key: bytes = field(repr=False)
    """The bot's, which opens a sealed invite."""
    has_main_app: bool = False
    """The bot's links can open the app."""
    is_in_app: bool = False
    role: Role | None = None
    """In the group that their command concerns. None if Telegram was not asked, or did not say."""

    @property
    def id(self) -> int:
        return self.person.id

    @property
    def words(self) -> Words:
        return Words(self.person.language)

    def view(self, table: Table) -> TableView:
        return table_view(table, self.person, self.tx.running_time)


@dataclass(frozen=True)
class Reply:
    """What is shown next, beyond what the action's events bring."""

    shows: "Dialog | Form | Postcard | Report | Place | None" = None
    note: str = ""
    """A toast."""
    closes: bool = False
    """The dialog that offered the command is answered, and gives way."""
    goes_home: bool = False
    """What follows is shown on the app's home. The chat has no place to leave."""


class Command(Coded):
    async def run(self, me: Actor) -> Reply | None:
        """Limits and rights are checked by the action, which raises a refusal."""
        raise NotImplementedError

    def choice(self, label: str, tone: Tone | None = None, detail: str = "") -> Choice:
        return Choice(label, self, tone, detail=detail)


class Place(Command, code="open"):
    """Where a person can be. An exercise or an analysis without an id is the one that a job is making."""

    screen: Screens = "home"
    id: Count = 0

    @property
    def board(self) -> int | None:
        return self.id if self.screen in ("table", "exercise", "analysis") else None

    async def run(self, me: Actor) -> Reply:
        return Reply(self)


@dataclass(frozen=True)
class Archive:
    """What a report is made from, outside any transaction."""

    store: Store
    reader: Person
    now: float
    compute: Callable[[Callable[[], Any]], Awaitable[Any]]
    """In a worker."""

    @property
    def words(self) -> Words:
        return Words(self.reader.language)

    async def reviewed(self, game: int, whole_match: bool = False) -> list[ReviewView]:
        found = await self.store.games.with_reviews(game, whole_match)
        return [
            ReviewView(game, self.reader) for game in found if game.review and game.sides_of(self.reader.id)
        ]


Gathered = Callable[[], Dialog | None]
"""The part that needs no database, which is pickled for a worker. None if there is nothing to show."""


class Report(Command):
    """A dialog that grows with a history, and so is made only after its command's transaction."""

    has_picture: ClassVar[bool] = False
    turns_in_place: ClassVar[bool] = False
    """In the chat it replaces the message that offered it."""

    async def run(self, me: Actor) -> Reply:
        return Reply(self, closes=self.turns_in_place)

    async def gather(self, given: Archive) -> Gathered:
        raise NotImplementedError
