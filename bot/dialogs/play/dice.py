"""A player's number for the dice, and the news of a revealed secret."""

from typing import Annotated

from pydantic import Field

from bot.actions.play import dice
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command
from bot.dialogs.dialog import Dialog
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.views.names import tag_of
from bot.views.play.table import TableView
from bot.words import Words
from engine.dice import NUMBER_DIGITS, Cup


class ChooseNumber(Command, code="number"):
    table: Count
    typed: str

    async def run(self, me: Actor) -> None:
        await dice.choose_number(me.tx, me.id, self.table, self.typed)


class OfferNumber(Command, code="own-number"):
    """One that a device has drawn, after it has seen this fingerprint."""

    table: Count
    fingerprint: str
    number: Annotated[int, Field(ge=0, lt=10**NUMBER_DIGITS)]

    async def run(self, me: Actor) -> None:
        await dice.offer_number(me.tx, me.id, self.table, self.fingerprint, self.number)


def secret_revealed(table: TableView) -> Dialog:
    return Dialog([table.words("friend-revealed", name=table.names[1 - table.side], tag=table.tag)])


def number_chosen(table: TableView, side: int, cup: Cup) -> Dialog:
    name, number, roll, tag = table.names[side], str(cup.numbers[side]), str(cup.thrown + 1), table.tag
    return Dialog(
        [table.words("number-chosen", name=name, letter="AB"[side], number=number, roll=roll, tag=tag)]
    )


def chain_renewed(table: Table, reader: Person) -> Dialog:
    words, tag = Words(reader.language), tag_of(table.seats, reader.id)
    why = words("chain-restarted" if table.cup.is_restarted else "chain-ran-out", tag=tag)
    return Dialog([why], title=words("restored-title") if table.cup.is_restarted else "")
