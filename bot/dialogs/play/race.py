"""Leaving the rest of a race to a rule of thumb."""

from bot.actions.play import moving
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Choice, Dialog
from bot.domain.play.table import Seating
from bot.views.play.table import TableView


class FinishRace(Command, code="race"):
    table: Count
    version: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        if not self.is_sure:
            return Reply(_question(me.view(await moving.racing_at(me.tx, me.id, self.table, self.version))))
        await moving.finish_race(me.tx, me.id, self.table, self.version)
        return Reply(Dialog([me.words("race-goes-on")]), closes=True)


class FinishByHand(Command, code="by-hand"):
    table: Count

    async def run(self, me: Actor) -> Reply:
        await moving.finish_by_hand(me.tx, me.id, self.table)
        return Reply(note=me.words("race-by-hand"))


def to_finish_by_hand(table: TableView) -> Choice | None:
    return FinishByHand(table.id).choice(table.words("key-stop-race")) if table.is_automatic else None


def to_finish_race(table: TableView) -> Choice | None:
    is_offered = table.turn and not (table.match.position.in_contact or table.recording)
    return FinishRace(table.id, table.version).choice(table.words("key-race")) if is_offered else None


def _question(table: TableView) -> Dialog:
    words, yes = table.words, FinishRace(table.id, table.version, is_sure=True)
    said = [
        words("race-question"),
        words("race-is-seen") if table.seating is Seating.FRIEND else None,
        words("race-keeps-cube") if table.match.stakes.has_cube else None,
    ]
    answers = [[yes.choice(words("key-finish-race"), "primary")], [Choice(words("key-play-by-hand"))]]
    return Dialog(said, answers, words("key-race"), is_about_board=True)
