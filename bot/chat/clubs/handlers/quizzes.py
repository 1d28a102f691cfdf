"""`/puzzle` in a group."""

from bot.actions.clubs import quizzes
from bot.chat.clubs.buttons import SetQuiz
from bot.chat.clubs.handlers.admins import require_admin
from bot.chat.clubs.screens.quizzes import switches
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_named
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain
from engine.rules.position import Variant


async def puzzle(request: Request, text: str) -> None:
    """Without a game, it is turned on for the admin's own, and off for both."""
    if text := plain(text):
        require_admin(request)
        is_on = not OPTION_WORDS.find("off", text)
        game = OPTION_WORDS.without("on", OPTION_WORDS.without("off", text))
        named = variant_named(game)
        if (game and named is None) or (OPTION_WORDS.find("on", text) and not is_on):
            raise Notice("quiz-which")
        for variant in [named or request.person.setup.variant] if named or is_on else Variant:
            await _switch(request, variant, is_on)
    await _show(request)


async def switch(request: Request, button: SetQuiz) -> None:
    require_admin(request)
    await _switch(request, button.variant, button.is_on)
    await _show(request)


async def _switch(request: Request, variant: Variant, is_on: bool) -> None:
    venue = await request.venue()
    if is_on:
        await quizzes.turn_on(request.tx, venue, variant)
    else:
        await quizzes.turn_off(request.tx, venue.club, variant)


async def _show(request: Request) -> None:
    subscriptions = await request.tx.store.clubs.subscriptions((await request.venue()).club)
    await request.show(switches(subscriptions, request.chat_words))
