"""Names that the fonts cannot draw: a label in the picture, which its caption explains."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.chat.kit.markup import Html, html
from bot.dialogs.dialog import shortened
from bot.words.text import code
from render.paint.text import NAMESAKE, printable
from render.people import Legend

LONGEST_CAPTION = 1024
AFTER_MARK = " · "
LEFT_TO_RIGHT = "\u200e"
"""Before each label, or an Arabic name would draw the next label's number to itself."""


def labels_of(names: Sequence[str], marks: Sequence[str]) -> list[str]:
    """What can be drawn of each name, behind its mark if that is nothing or would pass for another's."""
    remains = [_remains(name) for name in names]
    taken = Counter(remains) + Counter(mark for mark, rest in zip(marks, remains, strict=True) if not rest)
    return [
        rest if rest == name or (rest and taken[rest] == 1) else AFTER_MARK.join(filter(None, (mark, rest)))
        for name, mark, rest in zip(names, marks, remains, strict=True)
    ]


def numbered(names: Sequence[str], first: int = 1) -> list[str]:
    """The labels for a list, in which the marks are numbers."""
    return labels_of(names, [f"№{number}" for number, _ in enumerate(names, first)])


def legend_of(labels: Iterable[str], names: Iterable[str]) -> Legend:
    """A name that has merely lost its ornaments needs no explaining."""
    return tuple(
        (label.partition(AFTER_MARK)[0], name)
        for label, name in zip(labels, names, strict=True)
        if label != printable(name) or any(letter.isalpha() and not printable(letter) for letter in name)
    )


def with_legend(caption: str, legend: Legend) -> Html:
    """The longest entries are cut until all fit. As code, no name can become a link or a command."""
    entries = [f"{LEFT_TO_RIGHT}{label}: {name}" for label, name in legend]
    for most in range(max(map(len, entries), default=0), 0, -1):
        entries = [shortened(entry, most) for entry in entries]
        if _length(f"{caption}\n{', '.join(entries)}") <= LONGEST_CAPTION:
            return Html(f"{html(caption)}\n{html(code(', '.join(entries)))}".lstrip())
    return html(caption)


def _remains(name: str) -> str:
    """Nothing, unless a letter or a figure of the name itself is left."""
    drawn = printable(name)
    return drawn if any(map(str.isalnum, NAMESAKE.sub("", drawn))) else ""


def _length(text: str) -> int:
    """As Telegram counts it."""
    return len(text.encode("utf-16-le")) // 2
