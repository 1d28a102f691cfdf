"""`/dice`: revealing a secret, checking the rolls, choosing one's number."""

from bot.actions.play import dice
from bot.actions.play.access import seated_at
from bot.chat.kit.buttons import CheckRolls, Reveal
from bot.chat.kit.request import Notice, Request
from bot.domain.refusals import Cause, Refusal
from bot.views.play.dice import first_roll_of_last_secret, is_revealed


async def dice_command(request: Request, number: str) -> None:
    table = await request.table_meant()
    if number and not (table and table.is_running):
        raise await request.no_game_here(is_over=table is not None)
    if table is None:
        raise Notice(
            "which-game" if await request.tx.store.tables.count_running(request.person.id) else "no-dice-yet"
        )
    if number:
        await dice.choose_number(request.tx, request.person.id, table.id, number)
    else:
        await reveal(request, Reveal(table.id))


async def reveal(request: Request, button: Reveal) -> None:
    table = await dice.reveal_secret(request.tx, request.person.id, button.table)
    await request.send(CheckRolls(table.id, first_roll_of_last_secret(table.cup)))


async def check_rolls(request: Request, button: CheckRolls) -> None:
    table = await seated_at(request.tx, request.person.id, button.table)
    if not is_revealed(table.cup, button.first_roll):
        raise Refusal(Cause.GONE)
    await (request.show(button) if button.in_place else request.send(button))
