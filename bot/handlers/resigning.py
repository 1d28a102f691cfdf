"""Giving up a game or a match, and claiming one."""

from dataclasses import replace

from bot.club.tables import act, decline_offer
from bot.handlers.visit import Refusal, Visit
from bot.screens.buttons import AnswerOffer, AskResign, Claim, Leave, ResignGame
from bot.screens.game import endings
from bot.screens.screen import Screen
from bot.table.table import Offer, Table
from engine.match.actions import Ending, Forfeit, Resign


async def resign(visit: Visit, _: str) -> None:
    table = await visit.table_meant()
    if table is None or not table.running:
        raise Refusal("no-running-game")
    await _ask(visit, await visit.sit_at(table))


async def ask(visit: Visit, button: AskResign) -> None:
    await _ask(visit, await _match(visit, button.table))


async def resign_game(visit: Visit, button: ResignGame) -> None:
    table = await _match(visit, button.table, button.side)
    match, side = table.match, button.side
    if not match.in_game or table.game != button.game:
        raise Refusal("game-is-over")
    if match.cube != button.cube:
        await visit.show(endings.resign_question(table, side, visit.words))
        raise Refusal("price-changed")
    if button.margin >= match.most_to_lose(side):
        await visit.show(Screen(visit.words("resigned")))
        return await act(visit, table, Resign(side, match.most_to_lose(side)))
    if (offer := Offer(side, button.margin)) != table.offer:
        await visit.store.tables.save(replace(table, offer=offer))
        await visit.show(Screen(visit.words("offer-made", points=offer.margin * match.cube)))
        if opponent := table.seats[1 - side].person:
            question = endings.offer_question(table, offer, await visit.words_of(opponent))
            # One message for all the offers at one decision, so that nobody can flood a friend with them.
            await visit.store.letters.post(opponent, question, f"offer:{table.id}:{table.actions}:{side}")
    return None


async def answer_offer(visit: Visit, button: AnswerOffer) -> None:
    table = await _match(visit, button.table)
    offer = table.offer
    if not offer or (button.actions, button.margin) != (table.actions, offer.margin):
        raise Refusal("offer-lapsed")
    if table.seats[1 - offer.side].person != visit.person.id:
        raise Refusal("not-your-table")
    await visit.drop_keyboard()
    if button.accept:
        return await act(visit, table, Resign(offer.side, offer.margin))
    return await decline_offer(visit, table)


async def leave(visit: Visit, button: Leave) -> None:
    table = await _match(visit, button.table, button.side)
    await visit.show(Screen(visit.words("resigned")))
    await act(visit, table, Forfeit(button.side))


async def claim(visit: Visit, button: Claim) -> None:
    table = await _match(visit, button.table)
    side = table.side_of(visit.person.id)
    if not table.may_claim(side, visit.club.clock.running()):
        raise Refusal("too-early-to-claim")
    await act(visit, table, Forfeit(1 - side, Ending.CLAIMED))


async def _ask(visit: Visit, table: Table) -> None:
    await visit.send(endings.resign_question(table, table.side_of(visit.person.id), visit.words))


async def _match(visit: Visit, table_id: int, side: int | None = None) -> Table:
    """A running table that is no drill, where `side` is the visitor's."""
    table = await visit.running_table(table_id)
    if table.drill or (side is not None and (side > 1 or table.seats[side].person != visit.person.id)):
        raise Refusal("not-your-table")
    return await visit.sit_at(table)
