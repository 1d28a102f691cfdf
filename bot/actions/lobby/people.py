"""A person's own affairs: arriving, settings, feedback."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.clock import DAY
from bot.domain.events import FeedbackLeft, SettingsChanged
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal


async def arrive(tx: Transaction, person_id: int, name: str, language: str | None) -> Person:
    """Telegram often leaves the language out, and then it stays as it was."""
    known = await tx.store.people.find(person_id)
    if known and known.is_leaving:
        raise Refusal(Cause.BEING_FORGOTTEN)
    person = replace(known or Person(person_id), name=name)
    if language:
        person = replace(person, device_language=language).with_usual_game()
    if person != known:
        await tx.store.people.save(person)
    return person


async def change_settings(tx: Transaction, person: Person) -> None:
    if person != (before := await tx.store.people.get(person.id)):
        await tx.store.people.save(person)
        tx.emit(SettingsChanged(before, person))


async def note_icon_offered(tx: Transaction, person: Person) -> None:
    await tx.store.people.save(replace(person, was_offered_icon=True))


def check_feedback_allowed(tx: Transaction, person: Person) -> None:
    if _sent_today(tx, person) >= limits.FEEDBACK_A_DAY:
        raise Refusal(Cause.FEEDBACK_TOO_OFTEN, most=limits.FEEDBACK_A_DAY)


async def leave_feedback(tx: Transaction, person: Person, text: str) -> None:
    check_feedback_allowed(tx, person)
    if len(text) > limits.FEEDBACK_LENGTH:
        raise Refusal(Cause.FEEDBACK_TOO_LONG, most=limits.FEEDBACK_LENGTH)
    await tx.store.people.save(
        replace(person, feedback_sent=(int(tx.now // DAY), _sent_today(tx, person) + 1))
    )
    await tx.store.people.add_feedback(text, tx.now)
    tx.emit(FeedbackLeft(text))


def _sent_today(tx: Transaction, person: Person) -> int:
    day, count = person.feedback_sent
    return count if day == tx.now // DAY else 0
