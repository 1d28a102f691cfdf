"""One spelling for all that keyboards and pasting make of the same text."""

import re
import unicodedata


def plain(text: str) -> str:
    """In lower case, with hyphens for all dashes and one plain space for any gap, seen or unseen."""
    text = re.sub(r"[\u200b-\u200f\u2060\ufeff]", " ", unicodedata.normalize("NFKC", text).casefold())
    return re.sub("[‐-―−]", "-", " ".join(text.split()))
