"""Why the server closes a socket."""

from enum import IntEnum


class CloseCode(IntEnum):
    """The WebSocket's close codes. After those below 4100 the page does not come back by itself."""

    FORGED = 4001
    EXPIRED = 4002
    JUNK = 4003
    REPLACED = 4004
    FORGOTTEN = 4005
    FLOOD = 4100
    SILENT = 4101
    OUTDATED = 4102
    """The page is of another release, and loads itself anew."""


class Dismissal(Exception):
    def __init__(self, reason: CloseCode) -> None:
        super().__init__(reason.name)
        self.reason = reason
