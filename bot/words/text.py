"""Text with emphasis, which each front end renders in its own way."""

import re
from collections.abc import Callable
from typing import Self

_MARK = re.compile("\x02sign\x03[^\x04]*\x04|\x02[^\x03]*\x03|\x04")
_INNERMOST = re.compile("\x02([^\x03]*)\x03([^\x02\x04]*)\x04")
_WITHOUT_MARKS = dict.fromkeys(b"\x02\x03\x04")


class Text(str):
    """As a string it is the plain text, without signs. Other strings are plain, so no name becomes markup."""

    marked: str

    def __new__(cls, marked: str) -> Self:
        text = super().__new__(cls, _MARK.sub("", marked))
        text.marked = marked
        return text


def marked(text: str) -> str:
    return text.marked if isinstance(text, Text) else text.translate(_WITHOUT_MARKS)


def styled(style: str, text: str) -> Text:
    """The styles are bold, italic, code, sign, folded, hidden, `person ID` and `time SECONDS FORMAT`."""
    return Text(f"\x02{style}\x03{marked(text)}\x04" if text else "")


def code(text: str) -> Text:
    """A play or an ID, which a front end must show to the letter."""
    return styled("code", text)


def lines(*parts: str | None, between: str = "\n") -> Text:
    return Text(between.join(filter(None, (marked(part) for part in parts if isinstance(part, str)))))


def paragraphs(*parts: str | None) -> Text:
    return lines(*parts, between="\n\n")


def rendered(text: str, in_style: Callable[[str, str], str], escaped: Callable[[str], str] = str) -> str:
    result, count = escaped(marked(text)), 1
    while count:
        result, count = _INNERMOST.subn(lambda found: in_style(*found.groups()), result)
    return result
