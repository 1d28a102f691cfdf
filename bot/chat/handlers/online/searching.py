"""Asking for an opponent."""

import re
from dataclasses import replace

from bot.actions.online import searching
from bot.actions.people import remember_setup
from bot.actions.play.access import seated_at
from bot.chat.boards import bring_to_bottom
from bot.chat.handlers.play.choices import choices_in
from bot.chat.handlers.request import Notice, Request
from bot.chat.screens.lobby import menus
from bot.chat.screens.online.buttons import CancelSearch, FindOpponent, PickGame, PlayMeanwhile, Ready
from bot.domain.online.search import CLOCK, standard_terms
from bot.views.search import online_terms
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
