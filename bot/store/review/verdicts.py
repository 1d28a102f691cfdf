"""Verdicts as compressed JSON: a review's, and those on a running game that its review will begin with."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import cached_property

from bot.store.layout import json_adapter
from bot.store.sql import Repository
from engine.review.verdicts import Decision, Luck, Review

_REVIEW = json_adapter(Review)


def pack_review(review: Review) -> bytes:
    return zlib.compress(_REVIEW.dump_json(review))


class PackedReview(Review):
    """It is unpacked only where it is read, which may be a worker process, and it travels packed."""

    _packed: bytes

    def __init__(self, packed: bytes) -> None:
        vars(self)["_packed"] = packed

    def __reduce__(self) -> tuple[object, ...]:
        return PackedReview, (self._packed,)

    def __eq__(self, other: object) -> bool:
        return self.unpacked == other

    @cached_property
    def unpacked(self) -> Review:
        review: Review = _REVIEW.validate_json(zlib.decompress(self._packed))
        return review

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.unpacked.decisions

    @property
    def luck(self) -> tuple[Luck, ...]:
        return self.unpacked.luck


class PartialReviews(Repository):
    async def add(
        self, table: int, game: int, net: str, first: int, lines: Sequence[str], part: Review
    ) -> None:
        """`part` judges `lines`, the first of which is the game's action number `first`."""
        await self.sql.run(
            "REPLACE INTO partial_reviews SELECT id, ?, ?, ?, ?, ? FROM matches WHERE id = ? AND running",
            *(game, first, net, "\n".join(lines), pack_review(part), table),
        )

    async def count(self, table: int, game: int, net: str, lines: Sequence[str]) -> int:
        """How many of the game's actions are judged."""
        return (await self._parts(table, game, net, lines))[0]

    async def verdicts(
        self, table: int, game: int, net: str, lines: Sequence[str]
    ) -> tuple[int, list[Decision | Luck]]:
        """With the number of actions that they cover."""
        count, packed = await self._parts(table, game, net, lines)
        parts = await asyncio.to_thread(lambda: [PackedReview(part).unpacked for part in packed])
        return count, [*(made for p in parts for made in p.decisions), *(r for p in parts for r in p.luck)]

    async def remove(self, game_id: int) -> None:
        game = "SELECT match_id, number FROM games WHERE id = ?"
        await self.sql.run(f"DELETE FROM partial_reviews WHERE (match_id, game) IN ({game})", game_id)

    async def _parts(self, table: int, game: int, net: str, lines: Sequence[str]) -> tuple[int, list[bytes]]:
        """As far as they follow each other without a gap, and are this net's."""
        statement = (
            "SELECT first, actions, verdicts FROM partial_reviews WHERE (match_id, game, net) = (?, ?, ?)"
            " ORDER BY first"
        )
        count, packed = 0, []
        for first, actions, verdicts in await self.sql.rows(statement, table, game, net):
            judged = actions.splitlines()
            if first == count and [*lines[first : first + len(judged)]] == judged:
                count += len(judged)
                packed.append(verdicts)
        return count, packed
