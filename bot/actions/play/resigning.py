"""Giving up a game or a match, claiming one, and calling one off."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import playing_at
from bot.actions.play.flow import act, announce, close_table, forfeit
from bot.domain.events import OfferDeclined, OfferMade
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Outcome, Table
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Ending, Forfeit, Resign


async def resign_game(
    tx: Transaction, person: int, table_id: int, game: int, cube: int, offer: Offer
) -> bool:
    """`game` and `cube` pin down the price that they saw. False if it is a lesser offer, which waits."""
    table = await playing_at(tx, person, table_id, offer.side)
    if not table.is_in_game or table.game != game:
        raise Refusal(Cause.GAME_OVER)
    if table.match.cube != cube:
        raise Refusal(Cause.PRICE_CHANGED)
    if offer.margin >= (most := table.match.most_to_lose(offer.side)):
        await act(tx, table, Resign(offer.side, most))
        return True
    if offer in table.offered:
        raise Refusal(Cause.OFFER_REPEATED)
    offers = frozenset({offer, *(other for other in table.offers if other.side != offer.side)})
    timer = table.timer.paused(tx.running_time)
    table = replace(table, offers=offers, offered=table.offered | {offer}, timer=timer)
    await announce(tx, OfferMade(table, offer))
    return False


async def answer_offer(
    tx: Transaction, person: int, table_id: int, version: int, offer: Offer, accept: bool
) -> None:
    table = await playing_at(tx, person, table_id, 1 - offer.side)
    if version != table.version or offer not in table.offers:
        raise Refusal(Cause.OFFER_LAPSED)
    await settle_offer(tx, table, offer, accept)


async def settle_offer(tx: Transaction, table: Table, offer: Offer, accept: bool) -> None:
    if accept:
        return await act(tx, table, Resign(offer.side, offer.margin))
    table = replace(table, offers=table.offers - {offer}, timer=table.timer.resumed(tx.running_time))
    return await announce(tx, OfferDeclined(table, offer))


async def resign_match(tx: Transaction, person: int, table_id: int, side: int) -> None:
    await forfeit(tx, await playing_at(tx, person, table_id, side), Forfeit(side))


async def claim(tx: Transaction, person: int, table_id: int) -> None:
    table = await playing_at(tx, person, table_id)
    if not table.can_claim(side := table.side_of(person), tx.running_time):
        raise Refusal(Cause.TOO_EARLY_TO_CLAIM)
    await forfeit(tx, table, Forfeit(1 - side, Ending.CLAIMED))


async def call_off(tx: Transaction, person: int, table_id: int) -> None:
    table = await playing_at(tx, person, table_id)
    if not table.can_call_off(table.side_of(person), tx.running_time):
        raise Refusal(Cause.CANNOT_CALL_OFF)
    await close_table(tx, table, Outcome())
