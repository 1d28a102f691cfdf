"""Asking for an opponent."""

import re
from dataclasses import replace

from bot.actions.lobby.people import change_settings, remember_setup
from bot.actions.online import searching, strangers, talking
from bot.actions.play.access import seated_at
from bot.chat.kit.boards import bring_to_bottom, redraw, view_for
from bot.chat.kit.request import Notice, Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.lobby import menus
from bot.chat.lobby.choices import choices_in, variant_named
from bot.chat.online import talk
from bot.chat.online.buttons import (
    Avoid,
    CancelSearch,
    FindOpponent,
    Mute,
    PickGame,
    PlayMeanwhile,
    Ready,
    Say,
    SetListed,
    ShowTop,
)
from bot.domain.online.search import CLOCK, standard_terms
from bot.views.online import online_terms
from engine.notation.spelling import plain

_ONLINE = re.compile(
    r"\b(on-?line|rated|strangers?|(find )?(an )?opponent|find"
    r"|он-?лайн\w*|(по|в) сети|(на )?рейтинг\w*|незнаком\w+|(найти )?соперник\w*|найти|поиск)\b",
)


def is_online(text: str) -> bool:
    """Whether the words after `/play` ask for a stranger."""
    return bool(_ONLINE.search(plain(text)))


async def play_online(request: Request, text: str) -> None:
    """Other terms are refused, lest a rated game begin that nobody asked for."""
    named = {name: choice.value for name, choice in choices_in(_ONLINE.sub(" ", plain(text))).items()}
    variant = named.pop("variant", request.person.setup.variant)
    terms = standard_terms(variant)
    if not named.items() <= {"scoring": terms.scoring, "length": terms.length, "clock": CLOCK}.items():
        raise Notice("online-terms-are-fixed", terms=online_terms(variant, request.words))
    await searching.search(request.tx, request.person.id, variant)


async def find(request: Request, button: FindOpponent) -> None:
    await searching.search(request.tx, request.person.id, button.variant)


async def pick_game(request: Request, button: PickGame) -> None:
    setup = replace(request.person.setup, variant=button.variant)
    await remember_setup(request.tx, request.person.id, setup)
    await request.show(menus.start(replace(request.person, setup=setup)))


async def ready(request: Request, _: Ready) -> None:
    await searching.confirm(request.tx, request.person.id)


async def cancel(request: Request, _: CancelSearch) -> None:
    await searching.cancel(request.tx, request.person.id)


async def play_meanwhile(request: Request, button: PlayMeanwhile) -> None:
    tx, me = request.tx, request.person
    table, is_old = await searching.play_meanwhile(tx, me, button.variant)
    if is_old:
        await bring_to_bottom(tx, await seated_at(tx, me.id, table), me.id)


async def say(request: Request, button: Say) -> Toast:
    await talking.say(request.tx, request.person.id, button.table, button.phrase)
    await _close_menu(request, button.table)
    return Toast(request.words("phrase-said", phrase=request.words("phrase", phrase=button.phrase)))


async def mute(request: Request, _: Mute) -> None:
    await change_settings(request.tx, request.person.with_settings(hears_talk=False))
    await request.show(Screen(request.chat_words("talk-muted"), silent=True))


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


async def top(request: Request, text: str) -> None:
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("top-which-game")
    await request.send(ShowTop(variant))


async def show(request: Request, page: ShowTop) -> None:
    await request.show(page)


async def set_listed(request: Request, button: SetListed) -> None:
    await change_settings(request.tx, request.person.with_settings(is_listed=button.is_listed))
    await request.show(ShowTop(button.variant))
