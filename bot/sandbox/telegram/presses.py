"""Button presses that wait for the bot's answer."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.sandbox.telegram.changes import Changes
from bot.sandbox.telegram.wire import Json, too_old

PATIENCE = 15.0


@dataclass(eq=False)
class Press:
    changes: Changes = field(repr=False)
    deadline: float
    id: str = field(default_factory=lambda: str(secrets.randbits(62)))
    update: Json = field(default_factory=dict)
    toast: str | None = None
    alert: bool = False
    url: str = ""

    async def answer(self, timeout: float = 10) -> str:  # noqa: ASYNC109
        """The toast, which is empty if the bot answered without one."""
        await self.changes.until(lambda: self.toast is not None, timeout)
        return self.toast or ""

    def expire(self) -> None:
        """Makes it too late to answer."""
        self.deadline = float("-inf")


class Presses:
    def __init__(self, changes: Changes, clock: Callable[[], float]) -> None:
        self._changes = changes
        self._clock = clock
        self._open: dict[str, Press] = {}

    def open(self) -> Press:
        now = self._clock()
        self._open = {press.id: press for press in self._open.values() if press.deadline >= now}
        press = Press(self._changes, now + PATIENCE)
        self._open[press.id] = press
        return press

    def answer(self, press_id: str, toast: str, alert: bool, url: str) -> None:
        press = self._open.pop(press_id, None)
        if press is None or press.deadline < self._clock():
            raise too_old()
        press.toast, press.alert, press.url = toast, alert, url
