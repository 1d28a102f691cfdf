"""Watching a club's match."""

from bot.actions.clubs import watching
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Choice
from bot.views.play.table import TableView


class StopWatching(Command, code="unwatch"):
    watched: Count

    async def run(self, me: Actor) -> Reply:
        await watching.stop_watching(me.tx, me.id, self.watched)
        return Reply(note=me.words("watching-stopped"), closes=True, goes_home=True)


def to_stop_watching(table: TableView) -> Choice:
    return StopWatching(table.id).choice(table.words("key-stop-watching"))
