"""Giving up a game or a match, claiming one, and calling one off."""

from bot.actions.play import resigning
from bot.actions.play.access import playing_at
from bot.chat.kit.boards import view_for
from bot.chat.kit.buttons import AnswerOffer, AskResign, CallOff, Claim, Leave, ResignGame
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen
from bot.chat.play import endings
from bot.domain.play.resignation import Offer
from bot.domain.play.seat import Seating
from bot.domain.refusals import Cause, Refusal


async def resign(request: Request, _: str) -> None:
    table = await request.table_meant()
    if table is None or not table.is_running:
        raise await request.no_game_here(is_over=table is not None)
    await request.send(await _question(request, table.id))


async def ask(request: Request, button: AskResign) -> None:
    """With a side, it is the question itself that turns to the other player at this screen."""
    question = await _question(request, button.table, button.side)
    await (request.send(question) if button.side is None else request.show(question))


async def resign_game(request: Request, button: ResignGame) -> None:
    offer = Offer(button.side, button.margin)
    try:
        is_over = await resigning.resign_game(
            request.tx, request.person.id, button.table, button.game, button.cube, offer
        )
    except Refusal as refusal:
        if refusal.cause is Cause.PRICE_CHANGED:
            await request.show(await _question(request, button.table, button.side))
        raise
    made = request.chat_words("offer-made", points=button.margin * button.cube)
    await request.show(Screen(request.chat_words("resigned") if is_over else made))


async def answer_offer(request: Request, button: AnswerOffer) -> None:
    me, side = request.person.id, button.side
    if side is None:  # A button from before both sides could make offers.
        table = await playing_at(request.tx, me, button.table)
        sides = [offer.side for offer in table.offers if table.seating is Seating.SCREEN]
        side = sides[0] if sides else 1 - table.side_of(me)
    await resigning.answer_offer(
        request.tx, me, button.table, button.actions, Offer(side, button.margin), button.accept
    )
    await request.drop_keyboard()


async def leave(request: Request, button: Leave) -> None:
    await resigning.resign_match(request.tx, request.person.id, button.table, button.side)
    await request.show(Screen(request.chat_words("resigned")))


async def claim(request: Request, button: Claim) -> None:
    await resigning.claim(request.tx, request.person.id, button.table)


async def call_off(request: Request, button: CallOff) -> None:
    await resigning.call_off(request.tx, request.person.id, button.table)


async def _question(request: Request, table_id: int, side: int | None = None) -> Screen:
    me = request.person.id
    table = await view_for(request.tx, await playing_at(request.tx, me, table_id, side), me)
    return endings.resign_question(table, table.side if side is None else side)
