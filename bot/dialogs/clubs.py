"""Sitting down to a tournament's match, and watching."""

from bot.actions.clubs import entering, watching
from bot.actions.clubs.progress import tournament_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.fields import clock_explained
from bot.domain.clubs.tournament import Stage
from bot.views.clubs import PairingView
from bot.views.names import dotted
from bot.views.play.table import TableView
from bot.words import Words


class GetReady(Command, code="bout-ready"):
    tournament: Count
    round: Count

    async def run(self, me: Actor) -> Reply:
        table = await entering.get_ready(me.tx, me.id, self.tournament, self.round)
        return Reply(Place("table", table)) if table else Reply(note=me.words("pairing-ready-noted"))


class Retire(Command, code="retire"):
    tournament: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        found, words = await tournament_at(me.tx, self.tournament, Stage.PLAYING), me.words
        if self.is_sure:
            await entering.withdraw(me.tx, found, me.id)
            return Reply(closes=True)
        sure = Retire(found.id, is_sure=True).choice(words("key-retire-for-good"), "danger")
        return Reply(Dialog([words("retire-question")], [[Choice(words("key-cancel")), sure]]))


class StopWatching(Command, code="unwatch"):
    watched: Count

    async def run(self, me: Actor) -> Reply:
        await watching.stop_watching(me.tx, me.id, self.watched)
        return Reply(note=me.words("watching-stopped"), closes=True, goes_home=True)


def to_retire(tournament: int, words: Words) -> Choice:
    return Retire(tournament).choice(words("key-retire"))


def to_stop_watching(table: TableView) -> Choice:
    return StopWatching(table.id).choice(table.words("key-stop-watching"))


def readiness(pairing: PairingView, words: Words) -> Dialog:
    """Of a match that has yet to start."""
    state = words("pairing-to-start")
    if pairing.is_awaited:
        state = words("pairing-opponent-ready", name=pairing.opponent)
    elif pairing.is_ready:
        state = words(
            "pairing-ready-briefly" if pairing.plan.is_quick else "pairing-ready", name=pairing.opponent
        )
    ready = GetReady(pairing.tournament, pairing.round).choice(words("key-pairing-ready"), "success")
    said = [state, clock_explained(pairing.plan.setup.clock, words)]
    return Dialog(
        said, [[ready], [to_retire(pairing.tournament, words)]], dotted(pairing.stage, pairing.opponent)
    )
