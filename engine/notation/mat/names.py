"""Players' names as a match file can hold them."""

import re
import unicodedata

LONGEST_NAME = 128
COLUMN_BYTES = 30
"""GNU Backgammon cuts a longer name, even in the middle of a letter."""

_RATING = re.compile(r"(?<=\S) ?(?:, ?\d{3,4}(?:[.,]\d+)?(?:/\d+)?|\(\d{3,4}(?:[.,]\d+)?(?:/\d+)?\))$")


def one_line(name: str) -> str:
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name[:LONGEST_NAME])
    return " ".join("".join(kept).split())


def without_rating(name: str) -> str:
    """Servers write `Vera,1612` or `Vera (1612.5)`."""
    return _RATING.sub("", name)


def column_name(name: str, side: int) -> str:
    """The name above a column of moves, where a colon would end it."""
    cut = one_line(name.replace(":", " ")).encode()[:COLUMN_BYTES]
    return cut.decode(errors="ignore").strip() or f"Player {side + 1}"
