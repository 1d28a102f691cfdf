"""What was last read or written, by table and id. It spares most statements, and all replays."""

from typing import Any

from cachetools import LRUCache

from bot.domain.play.table import Table

Key = tuple[str, int]

BUDGET = 64 * 2**20
A_ROW, A_TABLE, AN_ACTION = 1000, 4000, 350
"""Bytes, all four. A table holds its replayed game."""


class Cache(LRUCache[Key, Any]):
    def __init__(self) -> None:
        super().__init__(BUDGET, _size_of)
        self._touched: set[Key] = set()

    def __setitem__(self, key: Key, value: Any) -> None:
        self._touched.add(key)
        super().__setitem__(key, value)

    def begin(self) -> None:
        self._touched.clear()

    def roll_back(self) -> None:
        """Forgets what the transaction has written or read anew, and keeps everybody else's rows."""
        for key in self._touched:
            self.pop(key, None)


def _size_of(value: object) -> int:
    return A_TABLE + AN_ACTION * len(value.transcript.lines) if isinstance(value, Table) else A_ROW
