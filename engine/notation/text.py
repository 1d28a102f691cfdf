"""Bytes as text."""

from bytesense import from_bytes

ENCODINGS = [
    *("utf_8", "utf_8_sig", "cp1251", "cp1252", "cp1253", "cp1254"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32"),
]
"""Two names are too little text to choose among all code pages. In doubt, the first that fits is taken."""


def decoded(data: bytes) -> str:
    """Empty for what is no text."""
    encoding = from_bytes(data, cp_isolation=ENCODINGS).encoding
    return data.decode(encoding) if encoding else ""
