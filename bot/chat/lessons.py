"""`/learn`, and its offer to a newcomer. A lesson's task is an exercise, which the coach's screens show."""

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.languages import words_of
from bot.chat.kit.posting import post
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.lobby.choices import variant_meant
from bot.dialogs.command import Command
from bot.dialogs.lessons import ShowCourse, course_offer
from bot.domain.lessons.courses import CourseOffered
from bot.store.chat.outgoing import Destination


@on.command("learn")
async def learn(request: Request, text: str) -> Command:
    return ShowCourse(variant_meant(text, request.person, Notice("learn-which")))


@on.event
async def offer_course(tx: Transaction, offer: CourseOffered) -> None:
    if not tx.presence.is_in_app(offer.person):
        text, link = course_offer(offer, await words_of(tx.store, offer.person))
        await post(tx, Destination(offer.person), Screen(text, keyboard([link]), silent=True))
