"""What makes a well-formed call fail: trouble that a test orders, and Telegram's limits on pace."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus

from bot.sandbox.api.calls import Call, UploadedFile
from bot.sandbox.telegram.updates import Changes
from bot.sandbox.telegram.wire import ApiError

# So many messages in so many seconds. A private chat gets one a second, with five to spare.
PRIVATE = ((5, 1), (15, 10), (65, 60))
GROUP = ((5, 1), (20, 60))
OVERALL = ((30, 1),)
# Of large uploads that have the same size.
LARGE, SAME_UPLOAD = 100_000, ((5, 1),)
REMEMBERED = max(count for count, _ in PRIVATE + GROUP + OVERALL)


@dataclass(eq=False)
class CallFault:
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


def refusal(status: int | None, retry_after: int | None, description: str | None) -> ApiError | None:
    if retry_after is not None:
        return _too_many_requests(retry_after)
    return ApiError(status, description or HTTPStatus(status).phrase) if status else None


class FloodControl:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._sent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=REMEMBERED))

    def admit(self, call: Call) -> None:
        if not call.method.startswith(("send", "edit")) or call.method == "sendChatAction":
            return
        now = self._clock()
        chat = str(call.params.get("chat_id") or f"inline {call.params.get('inline_message_id')}")
        sizes = [
            file.size for file in call.params.values() if isinstance(file, UploadedFile) and file.size > LARGE
        ]
        limited = [
            (self._sent[chat], GROUP if chat.startswith("-") else PRIVATE),
            (self._sent["all"], OVERALL),
            *((self._sent[f"{size} bytes"], SAME_UPLOAD) for size in sizes),
        ]
        waits = [
            sent[-count] + seconds - now
            for sent, limits in limited
            for count, seconds in limits
            if len(sent) >= count
        ]
        if (wait := max(waits, default=0)) > 0:
            raise _too_many_requests(math.ceil(wait))
        for sent, _ in limited:
            sent.append(now)


def _too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
