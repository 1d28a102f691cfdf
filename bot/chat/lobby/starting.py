"""Setting up a table: the menus, `/play`, the next game, a rematch."""

from bot.actions.play import moving, rematches, seating
from bot.chat.kit.buttons import AcceptRematch, Choose, DeclineRematch, NextGame, Rematch
from bot.chat.kit.request import Request, Toast
from bot.chat.lobby import inviting, menus
from bot.chat.lobby.choices import read_choices
from bot.chat.online.handlers import is_online, play_online
from bot.domain.person import Setup
from bot.domain.play.seat import Seating
from bot.domain.refusals import Cause, Refusal


async def start(request: Request, payload: str) -> None:
    if payload and payload != inviting.FROM_GROUP:
        await inviting.open_link(request, payload)
    elif not (payload and await request.tx.store.tables.count_running(request.person.id)):
        await request.send(menus.start(request.person))


async def play(request: Request, text: str) -> None:
    if is_online(text):
        await play_online(request, text)
    elif text:
        await _begin(request, *read_choices(text, request.person.setup))
    else:
        await start(request, "")


async def choose(request: Request, button: Choose) -> None:
    if not button.start:
        return await request.show(menus.new_table(button.seating, button.setup, request.words))
    tx, pressed = request.tx, request.arrival.pressed
    if pressed and await tx.store.messages.is_spent(request.arrival.chat, pressed.id):
        raise Refusal(Cause.ALREADY_STARTED)
    await _begin(request, button.seating, button.setup)
    if pressed:
        await tx.store.messages.spend(request.arrival.chat, pressed.id, tx.now)
    return await request.drop_keyboard()


async def next_game(request: Request, button: NextGame) -> None:
    await moving.start_next_game(request.tx, request.person.id, button.table, button.after_game)


async def rematch(request: Request, button: Rematch | AcceptRematch) -> Toast | None:
    opened = await rematches.ask_for_rematch(request.tx, request.person.id, button.table)
    return None if opened else Toast(request.words("rematch-asked"))


async def accept_rematch(request: Request, button: AcceptRematch) -> Toast | None:
    """The question keeps its keys after a refusal, such as too many games, to be answered later."""
    toast = await rematch(request, button)
    await request.drop_keyboard()
    return toast


async def decline_rematch(request: Request, button: DeclineRematch) -> Toast:
    await request.drop_keyboard()
    await rematches.decline_rematch(request.tx, request.person.id, button.table)
    return Toast(request.words("you-declined-rematch"))


async def _begin(request: Request, how: Seating, setup: Setup) -> None:
    match how:
        case Seating.FRIEND:
            await inviting.invite_by_link(request, setup)
        case Seating.COMPUTER:
            await seating.play_computer(request.tx, request.person, setup)
        case Seating.SCREEN:
            await seating.play_on_one_screen(request.tx, request.person, setup)
