"""Files that hold one position in place of a match."""

from engine.match.match import Match
from engine.notation.ids import BadId, read_id, write_id
from engine.notation.mat.refusal import BadMatchFile, FileCause

LONGEST_TEXT = 20_000
"""Letters. A program's export of a position has its board and its analysis beside the ID."""


class PositionFile(BadMatchFile):
    """No match, but a position that can be analysed."""

    def __init__(self, match: Match) -> None:
        super().__init__(FileCause.POSITION)
        self.match = match

    def __str__(self) -> str:
        return f"{super().__str__()}: {write_id(self.match)}"


def position_in(text: str) -> Match | None:
    """Raises BadMatchFile for a damaged ID, or if there are several boards."""
    if len(text) > LONGEST_TEXT:
        return None
    try:
        # A label's ID may be on the next line, and one of an ID's halves often is.
        lines = text.splitlines()
        found = (read_id(line) for line in lines if not line.rstrip().endswith((":", "=")))
        if len({match.position for match in found if match}) > 1:
            raise BadMatchFile(FileCause.SEVERAL_POSITIONS)
        return read_id(text)
    except BadId:
        raise BadMatchFile(FileCause.BAD_POSITION) from None
