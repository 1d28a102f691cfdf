"""A match pasted into a chat, which cuts a long text into pieces and trims the space around each."""

import re
from collections.abc import Sequence

from engine.match.record import Record
from engine.notation.mat.reader import record_of
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.sheet import RIGHT_COLUMN, scan

GLUES = ("\n", "\n" + " " * RIGHT_COLUMN, " ", " " * RIGHT_COLUMN, "")
"""All that may have been trimmed at a cut, as far as it matters."""

_ROW = re.compile(r"^\s?\s{0,8}\d+ ?[).]\s+[1-6]-?[1-6] ?:", re.MULTILINE)
_HEADING = re.compile(r"\d[\s-]*points?\s+match|\bgame\s+\d", re.IGNORECASE)
_NEW_LINE = re.compile(r"\d+\)\s+(?:[1-6]{2}:|doubles|takes|drops)|game\s+\d|; ?\[", re.IGNORECASE)


def is_match_text(text: str) -> bool:
    """One row alone is a typed move."""
    return len(_ROW.findall(text)) >= (1 if _HEADING.search(text) else 2)


def can_continue(text: str) -> bool:
    """Even the shortest last piece has a second line, or the end of a result."""
    return bool(re.search(r"\n|point|match", text, re.IGNORECASE))


def read_paste(pieces: Sequence[str]) -> Record:
    """Raises BadMatchFile, also where a cut leaves two ways to read the match."""
    text = pieces[0]
    for number, piece in enumerate(pieces[1:], 2):
        whole_lines = piece if number == len(pieces) else piece.rpartition("\n")[0]
        text += ("\n" if _NEW_LINE.match(piece) else _glue(text, whole_lines)) + piece
    try:
        return record_of(scan(text))
    except BadMatchFile as refusal:
        raise (
            BadMatchFile(FileCause.PASTE_CUT) if refusal.cause is FileCause.NOT_A_MATCH else refusal
        ) from None


def _glue(before: str, after: str) -> str:
    """The one with which the most is read, and the least is amiss."""
    readings = {}
    for glue in GLUES:
        try:
            readings[glue] = record_of(scan(before + glue + after))
        except BadMatchFile:
            continue
    least = min(map(_doubt, readings.values()), default=None)
    best = [glue for glue, record in readings.items() if _doubt(record) == least]
    if len({readings[glue].games for glue in best}) > 1:
        raise BadMatchFile(FileCause.PASTE_CUT)
    return best[0] if best else GLUES[0]


def _doubt(record: Record) -> tuple[int, int]:
    return len(record.faults), -sum(len(game.actions) for game in record.games)
