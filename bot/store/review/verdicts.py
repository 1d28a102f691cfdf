"""A review's verdicts as they are stored: JSON, compressed."""

import zlib
from functools import cached_property

from bot.store.layout import json_adapter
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
