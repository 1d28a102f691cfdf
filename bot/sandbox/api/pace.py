"""Telegram's limits on how fast a bot may write."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from bot.sandbox.api.calls import Call, Upload
from bot.sandbox.telegram.wire import too_many_requests

# So many messages in so many seconds. A private chat gets one a second, with five to spare.
PRIVATE = ((5, 1), (15, 10), (65, 60))
GROUP = ((5, 1), (20, 60))
OVERALL = ((30, 1),)
# Of large uploads that have the same size.
LARGE, SAME_UPLOAD = 100_000, ((5, 1),)
REMEMBERED = max(count for count, _ in PRIVATE + GROUP + OVERALL)


class Pace:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._sent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=REMEMBERED))

    def admit(self, call: Call) -> None:
        if not call.method.startswith(("send", "edit")) or call.method == "sendChatAction":
            return
        now, chat = (
            self._clock(),
            str(call.params.get("chat_id") or f"inline {call.params.get('inline_message_id')}"),
        )
        sizes = [file.size for file in call.params.values() if isinstance(file, Upload) and file.size > LARGE]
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
            raise too_many_requests(math.ceil(wait))
        for sent, _ in limited:
            sent.append(now)
