"""Work that is too slow for a transaction, and is stored until it is done."""

from dataclasses import dataclass
from typing import dataclass_transform

SHORTEST_PIECE = 1900
"""Characters. Telegram cuts a long text in the second half of a message's 4,096, and trims the piece."""


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Job:
    person: int

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class ReviewJob(Job):
    game: int
    whole_match: bool = False
    announce: bool = True
    """Otherwise the review is only stored."""


class FileReviewJob(ReviewJob):
    """A kind of its own, so that a long file does not delay the review of a game just played."""


class FileJob(Job):
    file: str
    """What the front end needs to fetch it."""


class PasteJob(Job):
    pieces: list[str]
    """The messages of a match that was pasted as text."""

    @property
    def may_go_on(self) -> bool:
        return len(self.pieces[-1]) >= SHORTEST_PIECE


class PositionJob(Job):
    """To open an analysis. Only a database of format 1 brings these."""

    position: str
    """Its ID."""


class ReviewedMoveJob(Job):
    """To open an analysis of a reviewed decision."""

    game: int
    decision: int


class AnalysisJob(Job):
    analysis: int


class LongAnalysisJob(AnalysisJob):
    """A kind of its own, so that a rollout does not delay the answer to another position."""


class ExerciseJob(Job):
    """To make an exercise of a reviewed decision."""

    game: int
    decision: int


class AnswerJob(Job):
    exercise: int


class PuzzleJob(Job):
    """To find a day's puzzle, and begin the person's attempt at it. The person may be 0, for nobody."""

    day: int
    variant: str


class ZipReviewJob(Job):
    file: int


class SortJob(Job):
    """To sort the mistakes of a match's reviewed games, and put them into practice."""

    match: int


class RecogniseJob(Job):
    """To apply the answer about one upload to the person's others."""

    match: int


class DeleteJob(Job):
    match: int


class KeepJob(Job):
    position: str
    """Its ID."""


class KeepMoveJob(Job):
    game: int
    decision: int


class DrawJob(Job):
    """To pair a Swiss round. The person is 0, for nobody."""

    tournament: int


class RevisionJob(Job):
    """To go back at a table that takes rolls, or to enter typed lines there."""

    table: int
    version: int
    revision: str = ""
    game: int = 0
    move: int = 0
    text: str = ""
    place: int = 0
    """Among the messages that wait. Both players may make the same move, and a job's twin is not queued."""


class FilingJob(Job):
    """To put a recording into the library, and have it reviewed."""

    table: int
    is_announced: bool = True
    is_opened: bool = False
    """In the app."""
    is_exported: bool = False


class ForgetJob(Job):
    pass
