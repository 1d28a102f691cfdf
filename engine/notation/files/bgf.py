"""BGBlitz's .bgf files: a line of JSON, and then the match in compressed binary JSON."""

import zlib

from gvformat.bgf import convert_bgf, decode_smile

from engine.notation.files.document import Fields, sheet_of
from engine.notation.mat.refusal import MEGABYTE, BadMatchFile, FileCause
from engine.notation.mat.sheet import Sheet

MAGIC = b'"BGF"'
"""Within the first line."""
LARGEST_MATCH = 2 * MEGABYTE
"""Unpacked, which is about 900 analysed moves. The library may make forty bytes of each."""
MOST_OBJECTS, MOST_GAMES = 50_000, 1000
"""It makes a further kilobyte of each of these."""
START = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]

_SMILE, _OBJECT = b":)\n", b"\xfa"
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


def scan(data: bytes) -> Sheet:
    try:
        smile = _unpacked(data.partition(b"\n")[2])
        green, score, has_cube = _start(decode_smile(smile))
        document = convert_bgf(b"{}\n" + smile)
    except BadMatchFile:
        raise
    except Exception:  # The library checks nothing, and fails wherever the damage leads it.
        raise BadMatchFile(FileCause.DAMAGED) from None
    sheet = sheet_of(document | {"score_start": score if document["player_white"] == green else score[::-1]})
    sheet.headers["scoring"] = "cube" if has_cube else "mars"
    return sheet


def _unpacked(packed: bytes) -> bytes:
    smile = packed
    if not packed.startswith(_SMILE):
        smile = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(packed, LARGEST_MATCH + 1)
    if len(smile) > LARGEST_MATCH or smile.count(_OBJECT) > MOST_OBJECTS:
        raise BadMatchFile(FileCause.TOO_MUCH_ANALYSIS)
    return smile


def _start(match: Fields) -> tuple[str, list[int], bool]:
    """What the library's document leaves out: who is Green, the first score from their side, and the cube."""
    games = match["games"]
    if not 0 < len(games) <= MOST_GAMES:
        raise BadMatchFile(FileCause.TOO_MANY_MOVES if games else FileCause.NO_GAMES)
    if any(game["initial"]["points"][: len(START)] != START or game["initial"]["cube"] > 1 for game in games):
        raise BadMatchFile(FileCause.UNKNOWN_RULES)
    score = [int(games[0].get(key, 0)) for key in ("scoreGreen", "scoreRed")]
    return match.get("nameGreen", ""), score, bool(match.get("useCube", True))
