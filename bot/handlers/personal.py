"""A person's own affairs: settings, feedback, being forgotten."""

from dataclasses import replace

from bot import limits
from bot.club import forgetting
from bot.club.boards import redraw
from bot.handlers.visit import Refusal, Visit
from bot.screens.buttons import Forget, Setting, Toggle
from bot.screens.lobby import menus
from bot.screens.screen import CommandMenu, Screen
from bot.table.waiting import DAY
from bot.words import LANGUAGES, Words


async def settings(visit: Visit, _: str = "") -> None:
    await visit.send(menus.settings(visit.person))


async def toggle(visit: Visit, button: Toggle) -> None:
    person, on = visit.person, button.value == "1"
    match button.setting:
        case Setting.LANGUAGE if button.value in LANGUAGES:
            person = replace(person, chosen_language=button.value)
            await visit.store.letters.post(person.id, CommandMenu(button.value), "commands")
        case Setting.HOME_LEFT:
            person = replace(person, home_left=on)
        case Setting.ROLLS_BY_HAND:
            person = replace(person, rolls_by_hand=on)
        case Setting.COUNTS_DOWN:
            person = replace(person, counts_down=on)
        case _:
            raise Refusal("button-gone")
    await visit.store.people.save(person)
    await visit.show(menus.settings(person))
    for table in await visit.store.tables.running(person.id):
        if table.match.in_game and person != visit.person:
            await redraw(visit, table, person.id)


async def feedback(visit: Visit, text: str) -> None:
    now, person = visit.club.clock.now(), visit.person
    today = int(now // DAY)
    sent = person.feedback_sent[1] if person.feedback_sent[0] == today else 0
    if sent >= limits.FEEDBACK_A_DAY:
        raise Refusal("feedback-too-often", most=limits.FEEDBACK_A_DAY)
    if not text or len(text) > limits.FEEDBACK_LENGTH:
        await visit.store.people.save(replace(person, writing_feedback=True))
        return await visit.send(menus.feedback_question(visit.words, too_long=bool(text)))
    await visit.store.people.save(replace(person, feedback_sent=(today, sent + 1), writing_feedback=False))
    await visit.store.feedback.add(text, now)
    await visit.send(Screen(visit.words("feedback-thanks")))
    if admin := visit.club.admin_chat:
        await visit.store.letters.post(admin, Screen(Words("en")("feedback-forwarded", text=text)))
    return None


async def ask_to_forget(visit: Visit, _: str) -> None:
    await visit.send(menus.forget_question(visit.words, visit.club.clock.now()))


async def forget(visit: Visit, button: Forget) -> None:
    if visit.club.clock.now() - button.asked > DAY:
        return await ask_to_forget(visit, "")
    await forgetting.forget(visit, visit.person.id)
    return await visit.show(Screen(visit.words("forgotten-now")))
