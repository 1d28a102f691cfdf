"""A match file taken apart into headers, scores and entries, with no regard yet for the rules."""

import codecs
import re
from dataclasses import dataclass, field, replace
from enum import Enum

from engine.match.match import Score
from engine.match.record import LONGEST_GAME
from engine.notation.mat.refusal import BadMatchFile, Cause

LONGEST_LINE = 400
RIGHT_COLUMN = 15
"""An entry that stands alone this far in is the second player's."""


class Deed(Enum):
    """What an entry can tell, each with the pattern that it starts with."""

    ROLL = r"(?<![\d/])[1-6]-?[1-6] ?:"
    DOUBLE = r"\b(?:re)?doubles?\b"
    BEAVER = r"\b(?:beavers?|raccoons?)\b"
    TAKE = r"\b(?:takes?|accepts?)\b"
    DROP = r"\b(?:drops?|pass(?:es)?|rejects?)\b"
    WIN = r"\bwins? +(?=\d)"
    LOSS = r"\b(?:loss?es|resigns?) +(?=\d)"
    RESIGNATION = r"\bresign(?:s|ed)?\b"


_ENTRY = re.compile("|".join(f"(?P<{deed.name}>{deed.value})" for deed in Deed), re.IGNORECASE)
_ROW_NUMBER = re.compile(r" *\d+ ?[).]")
_OVERRULED_ROLL = re.compile(r"\b[1-6]{2}: (?=[1-6]{2}:)")
"""What GNU Backgammon leaves of a roll when the dice are then set by hand."""
_WIN_ON_THE_LEFT = re.compile(r" [1-6]{2}: {7}Wins")
"""After an unplayed roll GNU Backgammon starts no new row for the first player's win."""
_HEADER = re.compile(r'[ ;#]*\[([^"]+?) *"(.*)"\]')
_LENGTH = re.compile(r" *(?:(\d{1,9})[ -]*points? +match|money (?:game|session)|unlimited match)", re.I)
_GAME = re.compile(r" *game +\d+", re.IGNORECASE)
_FIRST_SCORE = re.compile(r": *(\d{1,9})( *)")
_SECOND_SCORE = re.compile(r"(.*): *(\d{1,9})")


@dataclass(frozen=True)
class Entry:
    line: int
    side: int
    deed: Deed
    head: str
    """What the deed's pattern matched."""
    rest: str


@dataclass
class Page:
    """One game."""

    line: int
    names: tuple[str, str]
    score: Score
    entries: list[Entry] = field(default_factory=list)
    rolls: int = 0

    def add(self, row: list[Entry]) -> None:
        if len(self.entries) == 1 and row[0].deed in (Deed.ROLL, Deed.DOUBLE):
            # Alone in the first row of several, a roll is the second player's however it is indented.
            self.entries[0] = replace(self.entries[0], side=1)
        self.entries += row
        self.rolls += sum(entry.deed is Deed.ROLL for entry in row)
        if self.rolls > LONGEST_GAME:
            raise BadMatchFile(Cause.ENDLESS_GAME, row[0].line)


@dataclass
class Sheet:
    headers: dict[str, str] = field(default_factory=dict)
    """By their keys in lower case."""
    length: int | None = None
    pages: list[Page] = field(default_factory=list)


def scan(data: bytes) -> Sheet:
    sheet, awaits_score = Sheet(), False
    for number, whole in enumerate(re.split(r"\r*\n|\r", re.sub("\r{3,}", "\r", _decoded(data))), 1):
        if not (line := re.sub(r"\s", " ", whole[:LONGEST_LINE].expandtabs()).rstrip()[:LONGEST_LINE]):
            continue
        if awaits_score:
            sheet.pages.append(_page(number, line))
            awaits_score = False
        elif header := _HEADER.match(line):
            sheet.headers[header[1].lower()] = header[2]
        elif line.startswith("; Set Pos"):
            raise BadMatchFile(Cause.UNKNOWN_RULES, number)
        elif length := _LENGTH.match(line):
            if sheet.pages:
                raise BadMatchFile(Cause.SEVERAL_MATCHES, number)
            sheet.length = int(length[1] or 0)
        elif _GAME.match(line):
            awaits_score = sheet.length is not None
        elif sheet.pages and (row := _row(number, line)):
            sheet.pages[-1].add(row)
    return sheet


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 4 * data.count(0) > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    else:
        try:
            return data.decode().replace("\ufeff", "")
        except UnicodeDecodeError:
            # An accented letter stands among plain ones; Cyrillic ones make whole words.
            accented = re.search(rb"[a-z][\xc0-\xff]|[\xc0-\xff][a-z]", data)
            encoding = "cp1252" if accented and not re.search(rb"[\xc0-\xff]{3}", data) else "cp1251"
    return data.decode(encoding, errors="replace")


def _page(number: int, line: str) -> Page:
    """A name may hold what looks like a score, so the columns part at the widest gap."""
    first = max(_FIRST_SCORE.finditer(line), key=lambda found: len(found[2]), default=None)
    second = first and _SECOND_SCORE.fullmatch(line, first.end())
    if not first or not second:
        raise BadMatchFile(Cause.UNREADABLE_LINE, number)
    return Page(number, (line[: first.start()].strip(), second[1].strip()), (int(first[1]), int(second[2])))


def _row(number: int, line: str) -> list[Entry]:
    """Nothing for a comment or a banner."""
    if "  " in line:  # Where runs of spaces were squeezed, this would be a turn with no play.
        line = _OVERRULED_ROLL.sub("    ", line)
    numbered = _ROW_NUMBER.match(line)
    begin = numbered.end() if numbered else 0
    starts = list(_ENTRY.finditer(line, begin))
    bounds = [*(start.start() for start in starts), len(line)]
    if line[begin : bounds[0]].strip():
        if numbered:
            raise BadMatchFile(Cause.UNREADABLE_LINE, number)
        return []
    first_side = int(len(starts) == 1 and bounds[0] >= RIGHT_COLUMN)
    last_side = int(not _WIN_ON_THE_LEFT.match(line, begin))
    return [
        Entry(
            number,
            last_side if i else first_side,
            Deed[str(start.lastgroup)],
            start[0],
            line[start.end() : end].strip(),
        )
        for i, (start, end) in enumerate(zip(starts, bounds[1:], strict=True))
    ]
