"""What was last read or written, by table and id. It spares most statements, and all replays."""

from typing import Any

from cachetools import LRUCache

from bot.domain.play.table import Table

Key = tuple[str, int]

BUDGET = 24 * 2**20
A_ROW, A_TABLE, AN_ACTION = 1000, 4000, 350
"""Bytes, all four. A table holds its replayed game."""


class Cache(LRUCache[Key, Any]):
    def __init__(self, budget: int) -> None:
        super().__init__(budget, _size_of)
        self.touched: list[Key] = []
        """What has been written or read anew since the last commit, in order."""

    def __setitem__(self, key: Key, value: Any) -> None:
        if self.maxsize:
            self.touched.append(key)
            super().__setitem__(key, value)

    def forget_since(self, start: int) -> None:
        for key in self.touched[start:]:
            self.pop(key, None)


def _size_of(value: object) -> int:
    return A_TABLE + AN_ACTION * len(value.transcript.lines) if isinstance(value, Table) else A_ROW
