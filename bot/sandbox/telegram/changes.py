"""Waiting for a condition that any change may make true."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self._waiting: dict[asyncio.Future[Any], Callable[[], object]] = {}

    def announce(self) -> None:
        """Conditions are tried right here, so a thousand waiters cost no task switches."""
        self.count += 1
        for future, condition in self._waiting.items():
            if future.done():
                continue
            try:
                if value := condition():
                    future.set_result(value)
            except Exception as error:
                future.set_exception(error)

    async def until(self, condition: Callable[[], T], seconds: float | None = None) -> T:
        """The condition's first true value, or TimeoutError."""
        if value := condition():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[future] = condition
        try:
            async with asyncio.timeout(seconds):
                return await future
        finally:
            del self._waiting[future]

    async def after(self, count: int) -> None:
        await self.until(lambda: self.count > count)
