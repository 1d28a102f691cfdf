"""A person's own affairs: settings, feedback, being forgotten."""

from dataclasses import replace

from bot.actions import forgetting, people
from bot.chat.handlers.request import Request
from bot.chat.letters import post_anew
from bot.chat.screens.buttons import Forget, Setting, Toggle
from bot.chat.screens.lobby import menus
from bot.chat.screens.screen import Screen
from bot.domain.clock import DAY
from bot.domain.refusals import Cause, Refusal
from bot.views.refusals import explain
from bot.words import LANGUAGES

FEEDBACK = "feedback"
"""The slot of its prompt."""


async def settings(request: Request, _: str) -> None:
    await request.send(menus.settings(request.person, await request.table_in_view()))


async def toggle(request: Request, button: Toggle) -> None:
    person, on = request.person, button.value == "1"
    match button.setting:
        case Setting.LANGUAGE if button.value in LANGUAGES:
            person = replace(person, chosen_language=button.value)
        case Setting.HOME_LEFT:
            person = replace(person, home_left=on)
        case Setting.ROLLS_BY_HAND:
            person = replace(person, rolls_by_hand=on)
        case Setting.COUNTS_DOWN:
            person = replace(person, counts_down=on)
        case Setting.SHORTCUT:
            person = replace(person, shortcut=on)
        case Setting.TUTOR:
            person = replace(person, has_tutor=on)
        case Setting.TALK:
            person = replace(person, hears_talk=on)
        case _:
            raise Refusal(Cause.GONE)
    await people.change_settings(request.tx, person)
    await request.show(menus.settings(person, await request.table_in_view()))


async def feedback(request: Request, text: str) -> None:
    """Without a text, or with too long a one, the next message is awaited. Moves may come between."""
    people.check_feedback_allowed(request.tx, request.person)
    if not text:
        return await _await_feedback(request, request.html("feedback-prompt"))
    try:
        await people.leave_feedback(request.tx, request.person, text)
    except Refusal as too_long:
        return await _await_feedback(request, explain(too_long, request.html))
    await _set_awaiting(request, False)
    return await post_anew(request.tx, request.envelope(FEEDBACK), Screen(request.html("feedback-thanks")))


async def is_writing_feedback(request: Request) -> bool:
    return (await request.tx.store.chats.get(request.person.id)).awaits_feedback


async def cancel_feedback(request: Request) -> None:
    if await is_writing_feedback(request):
        await _set_awaiting(request, False)
        await request.send(Screen(request.html("feedback-cancelled"), silent=True), FEEDBACK)


async def never_mind(request: Request, _: str) -> None:
    await request.show(Screen(request.html("never-mind")))
    await cancel_feedback(request)


async def ask_to_forget(request: Request, _: str) -> None:
    await request.send(menus.forget_question(request.words, request.tx.now))


async def forget(request: Request, button: Forget) -> None:
    if request.tx.now - button.asked > DAY:
        return await ask_to_forget(request, "")
    await request.tx.store.letters.remove_all(request.person.id)
    await request.drop_keyboard()
    return await forgetting.forget(request.tx, request.person.id, request.arrival.username)


async def _await_feedback(request: Request, text: str) -> None:
    await _set_awaiting(request, True)
    await post_anew(request.tx, request.envelope(FEEDBACK), menus.feedback_question(text, request.words))


async def _set_awaiting(request: Request, awaits: bool) -> None:
    chats = request.tx.store.chats
    await chats.save(replace(await chats.get(request.person.id), awaits_feedback=awaits))
