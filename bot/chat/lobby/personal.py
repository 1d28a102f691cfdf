"""A person's own affairs: settings, and being forgotten."""

from bot.actions.lobby import forgetting, people
from bot.chat.kit.buttons import Forget, Setting, Toggle
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen
from bot.chat.lobby import menus
from bot.domain.clock import DAY
from bot.domain.refusals import Cause, Refusal
from bot.words import LANGUAGES


async def settings(request: Request, _: str) -> None:
    await request.send(menus.settings(request.person, await request.table_in_view()))


async def toggle(request: Request, button: Toggle) -> None:
    person, on = request.person, button.value == "1"
    match button.setting:
        case Setting.LANGUAGE if button.value in LANGUAGES:
            person = person.with_settings(chosen_language=button.value)
        case Setting.HOME_LEFT:
            person = person.with_settings(home_left=on)
        case Setting.ROLLS_BY_HAND:
            person = person.with_settings(rolls_by_hand=on)
        case Setting.COUNTS_DOWN:
            person = person.with_settings(counts_down=on)
        case Setting.SHORTCUT:
            person = person.with_settings(shortcut=on)
        case Setting.TUTOR:
            person = person.with_settings(has_tutor=on)
        case Setting.TALK:
            person = person.with_settings(hears_talk=on)
        case _:
            raise Refusal(Cause.GONE)
    await people.change_settings(request.tx, person)
    await request.show(menus.settings(person, await request.table_in_view()))


async def never_mind(request: Request, _: str) -> None:
    await request.show(Screen(request.chat_words("never-mind")))


async def ask_to_forget(request: Request, _: str) -> None:
    await request.send(menus.forget_question(request.words, request.tx.now))


async def forget(request: Request, button: Forget) -> None:
    if request.tx.now - button.asked > DAY:
        return await ask_to_forget(request, "")
    await request.tx.store.outgoing.remove_all(request.person.id)
    await request.drop_keyboard()
    return await forgetting.forget(request.tx, request.person.id, request.arrival.username)
