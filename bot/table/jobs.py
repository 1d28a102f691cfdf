"""Work that is too slow for a handler, and is stored until it is done."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ReviewJob:
    game_id: int
    whole_match: bool = False
    readers: tuple[int, ...] = ()
    """Without readers the review is only stored."""
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class FileJob:
    person: int
    file_id: str
    kind: Literal["file"] = "file"


@dataclass(frozen=True)
class PositionJob:
    person: int
    xgid: str
    kind: Literal["position"] = "position"


Job = ReviewJob | FileJob | PositionJob
