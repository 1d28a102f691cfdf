"""Reading any match file, which is told by its content and not by its name."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.match.record import Record
from engine.notation.files import bgf, ogxm, sgf, xg
from engine.notation.files.position import PositionFile, position_in
from engine.notation.mat import sheet
from engine.notation.mat.names import one_line
from engine.notation.mat.reader import record_of
from engine.notation.mat.refusal import LARGEST_FILE, LARGEST_UNPACKED, MOST_MATCHES, BadMatchFile, FileCause
from engine.notation.text import decoded

MOST_MEMBERS = 4 * MOST_MATCHES
"""Room for the notes and pictures that are packed with matches."""
MOST_LISTED = 5000
"""With folders and litter. The library keeps its whole list."""
HEAD = 16 * 1024
"""The bytes by which a file's kind is told."""

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_LISTED = b"PK\x01\x02"
_ENCRYPTED = 0x1
_SGF = re.compile(rb"\(\s*;\s*[A-Z]{2}\[")
_MAT = re.compile(rb"game(?:\s|\xc2?\xa0)+\d|GNU Backgammon|1\)[\s\xc2\xa0]+[1-6]{2}:", re.IGNORECASE)
_DRAWN_BOARD = re.compile(r"GNU\sBackgammon\s.{0,200}?\+\d\d-\d\d-\d\d-", re.DOTALL)
"""In letters, under its IDs."""
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^/]+$|thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
"""Folders, and what file managers leave in them."""


def read_matches(data: bytes, first: int = 0) -> Iterator[Record | BadMatchFile]:
    """Each match in turn, read only when it is asked for. `first` skips so many.

    A zip's bad member is given in its match's place. A file that is bad as a whole raises BadMatchFile
    when its first match is asked for, and one that holds a position raises PositionFile.
    """
    if len(data) > LARGEST_FILE:
        raise BadMatchFile(FileCause.TOO_LARGE)
    if not data.startswith(_ZIP):
        if first == 0:
            yield read_match(data)
        return
    if data.count(_LISTED) > MOST_LISTED:
        raise BadMatchFile(FileCause.TOO_MANY_MATCHES)
    with _unpacking():
        archive = ZipFile(BytesIO(data), metadata_encoding="cp866")  # As Russian Windows writes names.
    for member in _members(archive)[first:]:
        name, size = one_line(member.filename), min(member.file_size, LARGEST_FILE + 1)
        try:
            yield replace(read_match(_unpacked(archive, member, size)), member=name)
        except BadMatchFile as refusal:
            # A new one, since the old one's traceback holds on to all that was unpacked.
            yield BadMatchFile(refusal.cause, refusal.line, refusal.rule, refusal.game, refusal.move, name)


def read_match(data: bytes) -> Record:
    """Of a file that is no zip. Raises BadMatchFile."""
    if len(data) > LARGEST_FILE:
        raise BadMatchFile(FileCause.TOO_LARGE)
    if scan := _binary_scanner(data):
        return record_of(scan(data))
    return record_of(sgf.scan(decoded(data)) if _is_sgf(data) else _scan_text(decoded(data)))


def _binary_scanner(data: bytes) -> Callable[[bytes], sheet.Sheet] | None:
    if data.startswith(b"{") and bgf.MAGIC in data[:HEAD].partition(b"\n")[0]:
        return bgf.scan
    return {xg.MAGIC: xg.scan, ogxm.MAGIC: ogxm.scan}.get(data[:4])


def _scan_text(text: str) -> sheet.Sheet:
    found = sheet.scan(text)
    if not found.pages:
        boards = len(_DRAWN_BOARD.findall(text, 0, HEAD))
        if boards <= 1 and (match := position_in(text)):
            raise PositionFile(match)
        if boards:
            raise BadMatchFile(FileCause.TEXT_EXPORT)
    return found


def _is_sgf(data: bytes) -> bool:
    start = _SGF.search(_letters(data))
    return start is not None and not _MAT.search(_letters(data), 0, start.start())


def _looks_like_match(data: bytes) -> bool:
    return bool(_binary_scanner(data) or _is_sgf(data) or _MAT.search(_letters(data)))


def _letters(data: bytes) -> bytes:
    """A file's start, in which Latin letters look the same whatever the encoding."""
    return data[:HEAD].replace(b"\0", b"")


def _members(archive: ZipFile) -> list[ZipInfo]:
    members = [member for member in archive.infolist() if not _LITTER.search(member.filename)]
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise BadMatchFile(FileCause.TOO_LARGE_UNPACKED)
    if len(members) > MOST_MEMBERS:
        raise BadMatchFile(FileCause.TOO_MANY_MATCHES)
    if members and all(map(_is_locked, members)):
        raise BadMatchFile(FileCause.LOCKED)
    others = 0
    for member in members:
        with suppress(BadMatchFile):
            others += not _looks_like_match(_unpacked(archive, member, HEAD))
    if not 0 < len(members) - others <= MOST_MATCHES:
        raise BadMatchFile(FileCause.NOT_A_MATCH if others == len(members) else FileCause.TOO_MANY_MATCHES)
    return members


def _is_locked(member: ZipInfo) -> bool:
    """Of the compressions, only deflate can be stopped at a size."""
    return bool(member.flag_bits & _ENCRYPTED) or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED)


def _unpacked(archive: ZipFile, member: ZipInfo, size: int) -> bytes:
    if _is_locked(member):
        raise BadMatchFile(FileCause.LOCKED)
    with _unpacking(), archive.open(member) as file:
        return file.read(size)  # Without a size, all is unpacked, whatever size the member claims.


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise BadMatchFile(FileCause.DAMAGED) from None
