"""The list of the best, and staying off it."""

from dataclasses import replace

from bot.actions.people import change_settings
from bot.chat.handlers.play.choices import variant_named
from bot.chat.handlers.request import Notice, Request
from bot.chat.screens.online.buttons import SetListed, ShowTop


async def top(request: Request, text: str) -> None:
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("top-which-game")
    await request.send(ShowTop(variant))


async def show(request: Request, page: ShowTop) -> None:
    await request.show(page)


async def set_listed(request: Request, button: SetListed) -> None:
    await change_settings(request.tx, replace(request.person, is_listed=button.is_listed))
    await request.show(ShowTop(button.variant))
