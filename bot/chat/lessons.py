"""`/learn`. A lesson's task is an exercise, which the coach's screens show."""

from bot.chat.kit import on
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_named
from bot.dialogs.command import Command
from bot.dialogs.lessons import ShowCourse


@on.command("learn")
async def learn(request: Request, text: str) -> Command:
    """The course of the game that is named, or else of the one that they played last."""
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("learn-which")
    return ShowCourse(variant)
