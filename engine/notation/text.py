"""Bytes as text."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]


def decoded(data: bytes) -> str:
    """Empty for bytes that are text in none of the encodings."""
    # Columns of figures look like noise to the library, so it may only rank the encodings, not reject them.
    return str(from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf")).best() or "")
