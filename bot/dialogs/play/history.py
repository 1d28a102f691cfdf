"""The moves of a table's present game, a page at a time."""

from functools import partial
from itertools import accumulate

from bot.actions.clubs.watching import table_in_sight
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Archive, Gathered, Place, Reply, Report
from bot.dialogs.dialog import Choice, Dialog
from bot.views.names import dotted
from bot.views.play.story import told
from bot.views.play.table import TableView, table_view
from bot.words.text import lines, paragraphs
from engine.match.actions import Play

PAGE = 20


class ShowHistory(Report, code="history"):
    table: Count
    upto: Count | None = None
    """How many of the game's lines end the page. Without it, the page is the latest."""

    turns_in_place = True

    async def run(self, me: Actor) -> Reply:
        await table_in_sight(me.tx.store, me.id, self.table)
        return await super().run(me)

    async def gather(self, given: Archive) -> Gathered:
        table = await given.store.tables.find(self.table)
        return partial(history, table_view(table, given.reader, 0) if table else None, self.upto)


def to_history(table: TableView) -> Choice:
    return ShowHistory(table.id).choice(table.words("key-history"))


def history(table: TableView | None, upto: int | None = None) -> Dialog | None:
    """The plays are numbered as the review will number them."""
    if table is None:
        return None
    words, events = table.words, table.match.events
    numbers = accumulate(int(isinstance(event.action, Play)) for event in events)
    said = [
        lines(f"{number}." * isinstance(event.action, Play), text, between=" ")
        for number, event in zip(numbers, events, strict=True)
        if (text := told(event, table, is_named=False))
    ]
    end = min(upto or len(said), len(said))
    start = max(end - PAGE, 0)
    turns = [
        ShowHistory(table.id, start).choice(words("key-earlier-moves")) if start else None,
        ShowHistory(table.id, end + PAGE).choice(words("key-later-moves")) if end < len(said) else None,
    ]
    heading = lines(dotted(words("history"), table.tag), table.who(0), table.who(1))
    back = Place("table", table.id).choice(words("key-back-to-game"))
    return Dialog([paragraphs(heading, lines(*said[start:end]) or words("history-empty"))], [turns, [back]])
