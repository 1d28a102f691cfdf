"""Which words mean what, in any number of languages at once."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

_GROUP = re.compile(r"(?<!\\)\((?!\?)")


class Vocabulary:
    """Each table gives a regular expression for each meaning. They match text that is `plain` already."""

    def __init__(self, *tables: Mapping[str, str]) -> None:
        self.tables = tables
        self._patterns = {
            # No group captures, so that a pattern can stand inside a larger one.
            meaning: _GROUP.sub("(?:", f"({'|'.join(each[meaning] for each in tables if meaning in each)})")
            for table in tables
            for meaning in table
        }

    def __getitem__(self, meaning: str) -> str:
        """The pattern of all its spellings. If no language has a word for it, nothing matches."""
        return self._patterns.get(meaning, "(?!)")

    def __iter__(self) -> Iterator[str]:
        return iter(self._patterns)

    def means(self, meaning: str, text: str) -> bool:
        return bool(re.fullmatch(self[meaning], text))

    def meaning_of(self, text: str) -> str | None:
        return next((meaning for meaning in self if self.means(meaning, text)), None)

    def find(self, meaning: str, text: str) -> str | None:
        """As it is written in the text, in whole words."""
        found = re.search(rf"\b{self[meaning]}\b", text)
        return found[0] if found else None

    def without(self, meaning: str, text: str) -> str:
        return re.sub(rf"\b{self[meaning]}\b", " ", text).strip()


_OWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

ENGLISH_PLAY = Vocabulary(_OWN["play"])
ENGLISH_POSITION = Vocabulary(_OWN["position"])
FILE_PLAY = Vocabulary(_OWN["play"], _OWN["files"]["play"])
FILE_VARIANTS = Vocabulary(_OWN["files"]["variant"])
FILE_LABELS = Vocabulary(_OWN["files"]["label"])
