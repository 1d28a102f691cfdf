"""Sending an idea."""

from bot.actions.lobby import people
from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Dialog


class GiveFeedback(Command, code="idea"):
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        people.check_feedback_allowed(me.tx, me.person)
        if not (text := (self.text or "").strip()):
            send = GiveFeedback().choice(me.words("key-send"), "primary")
            return Reply(
                Dialog([me.words("feedback-prompt")], [[send]], me.words("key-feedback"), takes_text=True)
            )
        await people.leave_feedback(me.tx, me.person, text)
        return Reply(Dialog([me.words("feedback-thanks")]))
