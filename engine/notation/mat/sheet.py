"""A match file taken apart into headers, scores and entries, with no regard yet for the rules.

The readers of the other formats fill the same sheet, so that one reading of a match serves every format.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum

from engine.match.match import Score
from engine.match.record import LONGEST_GAME
from engine.notation.mat.refusal import MOST_MOVES, BadMatchFile, FileCause
from engine.rules.position import Position

LONGEST_LINE = 400
LONGEST_HEADER = 30 * LONGEST_GAME
MOST_LINES = 100_000
NO_LINE = 0
"""The line of whatever comes from a format without lines."""
RIGHT_COLUMN = 15
"""An entry that stands alone this far in is the second player's."""


class EntryKind(Enum):
    """What an entry can tell, each with the pattern that it starts with."""

    ROLL = r"(?<![\d/])[1-6]-?[1-6] ?:"
    DOUBLE = r"\b(?:re)?doubles?\b"
    BEAVER = r"\b(?:beavers?|raccoons?)\b"
    TAKE = r"\b(?:takes?|accepts?)\b"
    DROP = r"\b(?:drops?|pass(?:es)?|rejects?)\b"
    WIN = r"\bwins? +(?=\d)"
    LOSS = r"\b(?:loss?es|resigns?) +(?=\d)"
    RESIGNATION = r"\bresign(?:s|ed)?\b"


_ENTRY = re.compile("|".join(f"(?P<{kind.name}>{kind.value})" for kind in EntryKind), re.IGNORECASE)
_ROW_NUMBER = re.compile(r" *\d+ ?[).]")
_NEXT_ROW = re.compile(r"(?<=\S) +(?=\d+\) +(?:loss?es|wins|resigns) +\d)", re.IGNORECASE)
"""Backgammon Galaxy starts no new line for a resignation's row."""
_OVERRULED_ROLL = re.compile(r"\b[1-6]{2}: (?=[1-6]{2}:)")
"""What GNU Backgammon leaves of a roll when the dice are then set by hand."""
_WIN_ON_THE_LEFT = re.compile(r" [1-6]{2}: {7}Wins")
"""After an unplayed roll GNU Backgammon starts no new row for the first player's win."""
_MARKER_NAMES = re.compile(r"(illegal play \()(?:[^;]*;){7}", re.IGNORECASE)
"""Snowie's marker holds the players' names, which may look like entries."""
_LINE = re.compile(rf"([^\r\n]{{0,{LONGEST_LINE}}})[^\r\n]*(?:\r{{0,2}}\n|\r|$)")
_HEADER = re.compile(r'[ ;#]*\[([^"]+?) *"(.*)"\]')
_LENGTH = re.compile(r" *(?:(\d{1,9})[ -]*points? +match|money (?:game|session)|unlimited match)", re.I)
_GAME = re.compile(r" *game +\d+", re.IGNORECASE)
_FIRST_ROW = re.compile(r" *1\) +[1-6]{2}:")
_FIRST_SCORE = re.compile(r": *(\d{1,9})( *)")
_SECOND_SCORE = re.compile(r"(.*): *(\d{1,9})")


@dataclass(frozen=True)
class Entry:
    line: int
    side: int
    kind: EntryKind
    head: str
    """What the kind's pattern matched."""
    rest: str
    left: Position | None = None
    """Seen from the side that rolled, where a file gives the position in place of the play."""


@dataclass
class SheetPage:
    """One game."""

    line: int
    names: tuple[str, str]
    score: Score
    entries: list[Entry] = field(default_factory=list)
    rolls: int = 0
    crawford: bool | None = None
    """None unless the file says so of each game."""

    def add(self, row: list[Entry]) -> None:
        self.entries += row
        self.rolls += sum(entry.kind is EntryKind.ROLL for entry in row)
        if self.rolls > LONGEST_GAME:
            raise BadMatchFile(FileCause.ENDLESS_GAME, row[0].line)


@dataclass
class Sheet:
    headers: dict[str, str] = field(default_factory=dict)
    """By their keys in lower case."""
    length: int | None = None
    pages: list[SheetPage] = field(default_factory=list)
    moves: int = 0

    def note(self, key: str, value: str) -> None:
        """A game's hints and tries take several lines."""
        goes_on = key.startswith(("hints ", "tried ")) and key in self.headers
        self.headers[key] = f"{self.headers[key]} {value}" if goes_on else value
        if len(self.headers[key]) > LONGEST_HEADER:
            raise BadMatchFile(FileCause.TOO_MANY_MOVES)

    def add(self, *row: Entry) -> None:
        """To the last game."""
        self.pages[-1].add(list(row))
        self.moves += len(row)
        if self.moves > MOST_MOVES:
            raise BadMatchFile(FileCause.TOO_MANY_MOVES)


def scan(text: str) -> Sheet:
    sheet, awaits_score, above = Sheet(), False, ""
    for number, line in _lines(text):
        if not sheet.pages and sheet.length is None and _FIRST_ROW.match(line) and (names := _names(above)):
            # A .gam file has one game under two names, and tells neither a length nor a score.
            sheet.length, sheet.pages = 0, [SheetPage(number - 1, names, (0, 0))]
        above = line
        if awaits_score:
            sheet.pages.append(_page(number, line))
            awaits_score = False
        elif header := _HEADER.match(line):
            sheet.note(header[1].lower(), header[2])
        elif line.startswith("; Set Pos"):
            raise BadMatchFile(FileCause.UNKNOWN_RULES, number)
        elif length := _LENGTH.match(line):
            if sheet.pages:
                raise BadMatchFile(FileCause.SEVERAL_MATCHES, number)
            sheet.length = int(length[1] or 0)
        elif _GAME.match(line):
            awaits_score = sheet.length is not None
        elif sheet.pages and (row := _row(number, line)):
            entries = sheet.pages[-1].entries
            if len(entries) == 1 and row[0].kind in (EntryKind.ROLL, EntryKind.DOUBLE):
                # Alone in the first row of several, a roll is the second player's however it is indented.
                entries[0] = replace(entries[0], side=1)
            sheet.add(*row)
    return sheet


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, each with its number, which two rows on one line share."""
    for number, found in enumerate(_LINE.finditer(text), 1):
        if number > MOST_LINES:
            if text[found.start() :].strip():
                raise BadMatchFile(FileCause.TOO_MANY_MOVES)
            return
        if line := re.sub(r"[\s\ufeff]", " ", found[1].expandtabs()).rstrip()[:LONGEST_LINE]:
            yield from ((number, row) for row in _NEXT_ROW.split(line))


def _page(number: int, line: str) -> SheetPage:
    """A name may hold what looks like a score, so the columns part at the widest gap."""
    first = max(_FIRST_SCORE.finditer(line), key=lambda found: len(found[2]), default=None)
    second = first and _SECOND_SCORE.fullmatch(line, first.end())
    if not first or not second:
        raise BadMatchFile(FileCause.UNREADABLE_LINE, number)
    return SheetPage(
        number, (line[: first.start()].strip(), second[1].strip()), (int(first[1]), int(second[2]))
    )


def _names(line: str) -> tuple[str, str] | None:
    """Of a line that has two, and no score."""
    parts = re.split("  +", line.strip()) if "  " in line.strip() else line.split()
    is_heading = _FIRST_SCORE.search(line) or _GAME.match(line)
    return (parts[0], parts[1]) if len(parts) == 2 and not is_heading else None


def _row(number: int, line: str) -> list[Entry]:
    """Nothing for a comment or a banner."""
    line = _MARKER_NAMES.sub(r"\1", line)
    if "  " in line:  # Where runs of spaces were squeezed, this would be a turn with no play.
        line = _OVERRULED_ROLL.sub("    ", line)
    numbered = _ROW_NUMBER.match(line)
    begin = numbered.end() if numbered else 0
    starts = list(_ENTRY.finditer(line, begin))
    bounds = [*(start.start() for start in starts), len(line)]
    if line[begin : bounds[0]].strip():
        if numbered:
            raise BadMatchFile(FileCause.UNREADABLE_LINE, number)
        return []
    first_side = int(len(starts) == 1 and bounds[0] >= RIGHT_COLUMN)
    last_side = int(not _WIN_ON_THE_LEFT.match(line, begin))
    return [
        Entry(
            number,
            last_side if i else first_side,
            EntryKind[str(start.lastgroup)],
            start[0],
            line[start.end() : end].strip(),
        )
        for i, (start, end) in enumerate(zip(starts, bounds[1:], strict=True))
    ]
