"""Work that is too slow for a transaction, and is stored until it is done."""

from dataclasses import dataclass

SHORTEST_PIECE = 1900
"""Characters. Telegram cuts a long text in the second half of a message's 4,096, and trims the piece."""


@dataclass(frozen=True)
class Job:
    person: int


@dataclass(frozen=True)
class ReviewJob(Job):
    game: int
    whole_match: bool = False
    announce: bool = True
    """Otherwise the review is only stored."""


@dataclass(frozen=True)
class FileReviewJob(ReviewJob):
    """A kind of its own, so that a long file does not delay the review of a game just played."""


@dataclass(frozen=True)
class FileJob(Job):
    file: str
    """What the front end needs to fetch it."""


@dataclass(frozen=True)
class PasteJob(Job):
    pieces: list[str]
    """The messages of a match that was pasted as text."""

    @property
    def may_go_on(self) -> bool:
        return len(self.pieces[-1]) >= SHORTEST_PIECE


@dataclass(frozen=True)
class PositionJob(Job):
    """To open an analysis. Only a database of format 1 brings these."""

    position: str
    """Its ID."""


@dataclass(frozen=True)
class ReviewedMoveJob(Job):
    """To open an analysis of a reviewed decision."""

    game: int
    decision: int


@dataclass(frozen=True)
class AnalysisJob(Job):
    analysis: int


@dataclass(frozen=True)
class LongAnalysisJob(AnalysisJob):
    """A kind of its own, so that a rollout does not delay the answer to another position."""


@dataclass(frozen=True)
class ExerciseJob(Job):
    """To make an exercise of a reviewed decision."""

    game: int
    decision: int


@dataclass(frozen=True)
class AnswerJob(Job):
    exercise: int


@dataclass(frozen=True)
class PuzzleJob(Job):
    """To find a day's puzzle, and begin the person's attempt at it. The person may be 0, for nobody."""

    day: int
    variant: str


@dataclass(frozen=True)
class ZipReviewJob(Job):
    file: int


@dataclass(frozen=True)
class SortJob(Job):
    """To sort the mistakes of a match's reviewed games, and put them into practice."""

    match: int


@dataclass(frozen=True)
class RecogniseJob(Job):
    """To apply the answer about one upload to the person's others."""

    match: int


@dataclass(frozen=True)
class DeleteJob(Job):
    match: int


@dataclass(frozen=True)
class KeepJob(Job):
    position: str
    """Its ID."""


@dataclass(frozen=True)
class KeepMoveJob(Job):
    game: int
    decision: int


@dataclass(frozen=True)
class ForgetJob(Job):
    pass
