"""`/feedback`. Without a text, or with too long a one, it waits for the next thing that the person does."""

from bot.actions.lobby import people
from bot.chat.kit import on, prompts
from bot.chat.kit.buttons import Button
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.feedback import GiveFeedback
from bot.domain.refusals import Cause, Refusal
from bot.views.refusals import explain

SLOT = "feedback"
SHORT = 40
"""Bytes. A longer text that is a legal move can hardly be anything else, and would not fit into a button."""


class SendFeedback(Button, code="feedback"):
    text: str


@on.command("feedback")
async def leave(request: Request, text: str) -> None:
    people.check_feedback_allowed(request.tx, request.person)
    try:
        said = (await GiveFeedback(text).run(request)).shows
    except Refusal as too_long:
        return await _say(request, explain(too_long, request.words), is_awaited=True)
    assert isinstance(said, Dialog)
    return await _say(request, said.text, is_awaited=said.takes_text)


@on.press
async def ask_for_feedback(request: Request, _: GiveFeedback) -> None:
    await leave(request, "")


async def is_awaited(request: Request) -> bool:
    return isinstance(await prompts.awaited(request.tx.store, request.id), GiveFeedback)


async def take(request: Request, text: str, other_meanings: list[Key]) -> bool:
    """ "8/10" may be a mark or a move, so the person is asked. False for what can only be a move."""
    if not other_meanings:
        await leave(request, text)
    elif len(text.encode()) <= SHORT and ":" not in text:
        keys = [*other_meanings, SendFeedback(text).key(request.words("key-send-feedback"))]
        await request.send(Screen(request.words("feedback-or-not"), keyboard(*([key] for key in keys))))
    else:
        return False
    return True


@on.press
async def send(request: Request, button: SendFeedback) -> None:
    if not await is_awaited(request):
        raise Refusal(Cause.GONE)
    await request.drop_keyboard()
    await leave(request, button.text)


async def cancel(request: Request) -> None:
    if await is_awaited(request):
        await prompts.wait_for(request.tx, request.id, None)
        await request.send(Screen(request.words("feedback-cancelled"), silent=True), SLOT)


async def _say(request: Request, text: str, is_awaited: bool) -> None:
    await prompts.wait_for(request.tx, request.id, GiveFeedback() if is_awaited else None)
    keys = keyboard([Choice(request.words("key-cancel")) if is_awaited else None])
    await post_anew(request.tx, request.destination(SLOT), Screen(text, keys))
