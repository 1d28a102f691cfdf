"""OpenGammon's .ogxm files, in both versions of their container."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from gvformat import GvabError, read_gvab

from engine.notation.files.document import sheet_of
from engine.notation.mat.refusal import MOST_MOVES, BadMatchFile, FileCause
from engine.notation.mat.sheet import Sheet

MAGIC = b"OGXM"
PLAYED = (b"MTCH", b"MHDR", b"GAME")
"""The sections that tell the match. The library makes hundreds of bytes of each byte, so it gets no other."""
MOST_PLAYED = 3 * MOST_MOVES
"""Bytes. A move takes about three."""
FILE_SIZE = slice(12, 16)
SHA_BYTES = 32


@dataclass(frozen=True)
class _Layout:
    """Sizes and places in bytes. A section starts with four letters and its length."""

    header: int
    section_header: int
    footer: int


_FIRST, _SECOND = _Layout(20, 12, 8), _Layout(16, 9, 4)


def scan(data: bytes) -> Sheet:
    layout = _FIRST if data[4:5] == b"\1" else _SECOND
    bare = bytearray(data[: layout.header])
    for section in _played(data, layout):
        bare += section
        if len(bare) > MOST_PLAYED:
            raise BadMatchFile(FileCause.TOO_MANY_MOVES)
    bare += data[-layout.footer :]
    bare[FILE_SIZE] = len(bare).to_bytes(4, "little")
    try:
        return sheet_of(read_gvab(bytes(bare), derive_ogids=False))
    except GvabError:
        raise BadMatchFile(FileCause.DAMAGED) from None


def _played(data: bytes, layout: _Layout) -> Iterator[bytes]:
    start, last = layout.header, len(data) - layout.footer
    while start < last:
        kind, body = data[start : start + 4], start + layout.section_header
        end = body + int.from_bytes(data[start + 4 : start + 8], "little")
        if kind in PLAYED:
            yield data[start:end]
        elif kind == b"CSUM" and end - body < SHA_BYTES:
            if zlib.crc32(data[:start]).to_bytes(4, "little") not in data[body:end]:
                raise BadMatchFile(FileCause.DAMAGED)
            return
        start = end
    if start != last:
        raise BadMatchFile(FileCause.DAMAGED)
