"""Trouble that a test orders for the bot's calls."""

from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus

from bot.sandbox.api.calls import Call
from bot.sandbox.telegram.changes import Changes
from bot.sandbox.telegram.wire import Refusal, too_many_requests


@dataclass(eq=False)
class Fault:
    changes: Changes = field(repr=False)
    method: str | None
    chat_id: int | None
    times: int | None
    failure: Exception | None
    delivered: bool
    delay: float
    hits: int = 0
    lifted: bool = False

    def lift(self) -> None:
        """Spares later calls, and ends the delay of those that are being held."""
        self.lifted = True
        self.changes.announce()

    def strikes(self, call: Call) -> bool:
        # A poll is always on its way, and would use up a fault that was meant for a message.
        method_fits = call.method == self.method if self.method else call.method != "getUpdates"
        chat_fits = self.chat_id is None or str(self.chat_id) == str(call.params.get("chat_id"))
        return method_fits and chat_fits and not self.lifted and self.hits != self.times

    async def happen(self) -> None:
        self.changes.announce()
        if self.delay:
            with suppress(TimeoutError):
                await self.changes.until(lambda: self.lifted, self.delay)
        if self.failure:
            raise self.failure.with_traceback(None)


def refusal(status: int | None, retry_after: int | None, description: str | None) -> Refusal | None:
    if retry_after is not None:
        return too_many_requests(retry_after)
    return Refusal(status, description or HTTPStatus(status).phrase) if status else None
