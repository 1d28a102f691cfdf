"""`/language` in a group."""

from bot.chat.clubs.handlers.admins import require_admin
from bot.chat.clubs.screens.language import SetLanguage, language_menu
from bot.chat.kit.languages import set_group_language
from bot.chat.kit.request import Request
from bot.domain.refusals import Cause, Refusal
from bot.words import LANGUAGES, Words


async def show(request: Request, _: str) -> None:
    await request.send(language_menu(request.chat_words))


async def choose(request: Request, button: SetLanguage) -> None:
    require_admin(request)
    if button.language not in LANGUAGES:
        raise Refusal(Cause.GONE)
    await set_group_language(request.tx, request.arrival.chat, button.language)
    await request.show(language_menu(Words(button.language)))
