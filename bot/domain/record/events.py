"""What is announced about a recording, beside the moves of its table."""

from bot.domain.events import TableEvent
from bot.domain.jobs import FilingJob
from bot.domain.record.lines import BadLine


class LinesEntered(TableEvent):
    refused: BadLine | None


class RecordingFiled(TableEvent):
    """As a match in the library."""

    job: FilingJob
    last_game: int
    has_new_faults: bool
