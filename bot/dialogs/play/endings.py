"""How a game ends: resigning, offering to, claiming, calling off."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.actions.play import resigning
from bot.actions.play.access import playing_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Reply, Side
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.play.moves import MakeMove
from bot.domain.play.resignation import Offer, Price
from bot.domain.play.table import Seating
from bot.domain.play.timer import Alarm
from bot.domain.refusals import Cause, Refusal
from bot.views.names import title_of
from bot.views.play.table import TableView
from bot.views.refusals import explain
from bot.words.text import styled
from engine.match.actions import Cube
from engine.match.match import Phase

Margin = Annotated[int, Field(ge=1, le=3)]


class AskResign(Command, code="resign?"):
    table: Count
    side: Side | None = None
    """Set where the question itself turns to the other player at this screen."""

    async def run(self, me: Actor) -> Reply:
        table = me.view(await playing_at(me.tx, me.id, self.table, self.side))
        question = resign_question(table, table.side if self.side is None else self.side)
        return Reply(question, closes=self.side is not None)


class ResignGame(Command, code="resign"):
    """`game`, `side` and `cube` pin down the price that the question named."""

    table: Count
    game: Count
    side: Side
    cube: Count
    margin: Margin

    async def run(self, me: Actor) -> Reply:
        offer = Offer(self.side, self.margin)
        try:
            is_over = await resigning.resign_game(me.tx, me.id, self.table, self.game, self.cube, offer)
        except Refusal as refusal:
            if refusal.cause is not Cause.PRICE_CHANGED:
                raise
            return replace(await AskResign(self.table, self.side).run(me), note=explain(refusal, me.words))
        said = me.words("resigned") if is_over else me.words("offer-made", points=self.margin * self.cube)
        return Reply(Dialog([said]), closes=True)


class ResignMatch(Command, code="leave"):
    table: Count
    side: Side

    async def run(self, me: Actor) -> Reply:
        await resigning.resign_match(me.tx, me.id, self.table, self.side)
        return Reply(Dialog([me.words("resigned")]), closes=True)


class AnswerOffer(Command, code="offer"):
    table: Count
    version: Count
    margin: Margin
    accept: bool
    side: Side | None = None
    """That of the offer. The first release's buttons lack it."""

    async def run(self, me: Actor) -> Reply:
        if (side := self.side) is None:
            table = await playing_at(me.tx, me.id, self.table)
            sides = [offer.side for offer in table.offers if table.seating is Seating.SCREEN]
            side = sides[0] if sides else 1 - table.side_of(me.id)
        offer = Offer(side, self.margin)
        await resigning.answer_offer(me.tx, me.id, self.table, self.version, offer, self.accept)
        return Reply(closes=True)


class Claim(Command, code="claim"):
    table: Count

    async def run(self, me: Actor) -> None:
        await resigning.claim(me.tx, me.id, self.table)


class CallOff(Command, code="call-off"):
    table: Count

    async def run(self, me: Actor) -> None:
        await resigning.call_off(me.tx, me.id, self.table)


def ways_out(table: TableView) -> list[Choice | None]:
    words = table.words
    return [
        AskResign(table.id).choice(words("key-resign")) if table.is_running else None,
        Claim(table.id).choice(words("key-claim")) if table.can_claim else None,
        CallOff(table.id).choice(words("key-call-off")) if table.can_call_off else None,
    ]


def resign_question(table: TableView, side: int) -> Dialog:
    match, words, name, other = table.match, table.words, table.names[side], table.names[1 - side]
    which = words("which-table", title=title_of(match.terms, words), name=other, tag=table.tag)
    asked: list[str | None] = [words("resign-match-question", name=name)]
    choices: list[Choice | None] = []
    if table.is_in_game and match.phase is Phase.ANSWER and match.decider == side:
        asked = [words("resign-by-drop", name=name, points=match.cube)]
        drop = MakeMove(table.id, table.version, Cube.DROP)
        choices = [drop.choice(words("key-control", control="drop"), "danger")]
    elif table.is_in_game:
        price = Price.of(match, side)
        resign, points = (
            ResignGame(table.id, table.game, side, price.cube, price.margin),
            price.margin * price.cube,
        )
        asked = [
            words("resign-question", name=name, points=points),
            words("resign-loses-match") if price.loses_match else None,
            words("resign-for-less") if price.lesser_margins else None,
        ]
        choices = [resign.choice(words("key-resign-game", points=points), "danger")]
        for margin in price.lesser_margins:
            choices.append(
                replace(resign, margin=margin).choice(words("key-offer", points=margin * price.cube))
            )
    if match.terms.length:
        choices.append(ResignMatch(table.id, side).choice(words("key-resign-match"), "danger"))
    if table.seating is Seating.SCREEN:
        choices.append(AskResign(table.id, 1 - side).choice(words("key-other-resigns", name=other)))
    choices.append(Choice(words("key-keep-playing"), tone="primary"))
    rows = [[choice] for choice in choices]
    return Dialog([styled("sign", which), *asked], rows, words("resign-title"), is_about_board=True)


def offer_question(table: TableView, offer: Offer) -> Dialog:
    words, name, points = table.words, table.names[offer.side], offer.margin * table.match.cube
    accept = AnswerOffer(table.id, table.version, offer.margin, True, offer.side)
    answers = [
        accept.choice(words("key-accept"), "success"),
        replace(accept, accept=False).choice(words("key-decline")),
    ]
    asked = words("offer-question", name=name, points=points, tag=table.tag)
    return Dialog([asked], [answers], words("offer-title"))


def offer_declined(table: TableView) -> Dialog:
    return Dialog([table.words("offer-declined", table=table.label)])


def reminder(table: TableView, alarm: Alarm) -> Dialog:
    """What two people are told when one of them does not move."""
    words, name, tag = table.words, table.names[1 - table.side], table.tag
    clock, (_, claim, call_off) = table.clock.control if table.clock else "", ways_out(table)
    if alarm is Alarm.CLAIM:
        return Dialog([words("may-claim", name=name, tag=tag)], [[claim]])
    if alarm is Alarm.NO_SHOW:
        return Dialog([words("may-call-off", name=name, tag=tag, clock=clock)], [[call_off]])
    if alarm is Alarm.WARNING:
        return Dialog([words("clock-warning", name=name, tag=tag, clock=clock)])
    return Dialog([words("last-call", name=name, tag=tag)])
