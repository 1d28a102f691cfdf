"""Saying a phrase, muting them, and avoiding an opponent."""

from dataclasses import replace

from bot.actions.online import strangers, talking
from bot.actions.people import change_settings
from bot.actions.play.access import seated_at
from bot.chat.boards import redraw, view_for
from bot.chat.handlers.request import Request, Toast
from bot.chat.screens.online import talk
from bot.chat.screens.online.buttons import Avoid, Mute, Say
from bot.chat.screens.screen import Screen


async def say(request: Request, button: Say) -> Toast:
    await talking.say(request.tx, request.person.id, button.table, button.phrase)
    await _close_menu(request, button.table)
    return Toast(request.words("phrase-said", phrase=request.words("phrase", phrase=button.phrase)))


async def mute(request: Request, _: Mute) -> None:
    await change_settings(request.tx, replace(request.person, hears_talk=False))
    await request.show(Screen(request.html("talk-muted"), silent=True))


async def avoid(request: Request, button: Avoid) -> None:
    tx, me = request.tx, request.person.id
    await (strangers.avoid if button.is_avoided else strangers.stop_avoiding)(tx, me, button.table)
    screen = talk.avoiding(await view_for(tx, await seated_at(tx, me, button.table), me), button.is_avoided)
    await (request.send(screen) if button.is_avoided else request.show(screen))
    await _close_menu(request, button.table)


async def _close_menu(request: Request, table_id: int) -> None:
    table, pressed = await seated_at(request.tx, request.person.id, table_id), request.arrival.pressed
    if pressed and pressed.has_picture and table.is_in_game:
        await redraw(request.tx, table, request.person.id)
