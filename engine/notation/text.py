"""Bytes as text."""

import re
from itertools import islice

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
SAMPLE = 4096
"""Bytes of a file whose letters take two or four each."""

_BEYOND_ASCII = re.compile(rb"^[^\n\x80-\xff]*+[\x80-\xff].*", re.MULTILINE)


def decoded(data: bytes) -> str:
    """Only the names tell one code page from another, so the library is shown their lines alone."""
    lines = (line[0] for line in islice(_BEYOND_ASCII.finditer(data), 20))
    wide = data.count(0, 0, SAMPLE) > min(len(data), SAMPLE) / 4
    sample = data[:SAMPLE] if wide else b"\n".join(lines)
    # Columns of figures look like noise to the library, so it may only rank the encodings, not reject them.
    ranked = [match.encoding for match in from_bytes(sample, cp_isolation=ENCODINGS, threshold=float("inf"))]
    encoding = ranked[0] if ranked and (wide or "utf_8" not in ranked) else "utf_8"
    return data.decode(encoding, errors="replace").replace("\ufeff", "")
