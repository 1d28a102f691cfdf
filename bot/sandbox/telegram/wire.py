"""The two shapes of Telegram's answers: a JSON object or a refusal."""

import time
from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    """An error answer, with Telegram's status, description and response parameters."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def json(self) -> Json:
        answer = {"ok": False, "error_code": self.status, "description": self.description}
        return answer | ({"parameters": self.parameters} if self.parameters else {})


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def now() -> int:
    """A date as Telegram gives it."""
    return int(time.time())
