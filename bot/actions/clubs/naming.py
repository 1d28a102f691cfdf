"""The names that an admin types for a tournament or a guest."""

import re

from bot.domain import limits
from bot.domain.person import tidy_name
from bot.domain.refusals import Cause, Refusal

_LIST_MARK = re.compile(r"^\s*(?:\d{1,3}[.)](?!\d)|[-–—•*]\s)")


def read_name(text: str) -> str:
    """One that is too long is not cut, since it may be several names without their commas."""
    if not (name := tidy_name(text)):
        raise Refusal(Cause.NAME_IS_EMPTY)
    if len(" ".join(text.split())) > limits.NAME_LENGTH:
        raise Refusal(Cause.NAME_IS_TOO_LONG, name=name, most=limits.NAME_LENGTH)
    return name


def read_names(text: str) -> list[str]:
    """A list that is pasted may have numbers or bullets."""
    parts = (_LIST_MARK.sub("", part) for part in re.split("[,;\n]", text))
    if not (names := [read_name(part) for part in parts if tidy_name(part)]):
        raise Refusal(Cause.NAME_IS_EMPTY)
    return names


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return name.casefold().replace("\N{CYRILLIC SMALL LETTER IO}", "\N{CYRILLIC SMALL LETTER IE}")
