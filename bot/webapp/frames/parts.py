"""What frames are made of: plain text, buttons and sheets."""

import re
from html import escape, unescape
from typing import Any, Literal

from bot.words import Words

Json = dict[str, Any]
Tone = Literal["plain", "main", "danger"]

_TAG = re.compile(r"</?\w+[^>]*>")
_SIGN = re.compile(r"^(?![⚪🔴🟠🟢])[\u2139\u23e9-\u27bf\U0001f300-\U0001faff]\ufe0f? (?=.)", re.MULTILINE)


class Plain(Words):
    """The chat's texts without their markup, or the emoji that open them: the page has icons of its own."""

    def __call__(self, key: str, /, **values: str | float) -> str:
        # The entities keep a person's text from being taken for either.
        safe = {name: _sealed(value) if isinstance(value, str) else value for name, value in values.items()}
        return unescape(_SIGN.sub("", _TAG.sub("", super().__call__(key, **safe))))


def button(label: str, do: str, /, tone: Tone = "plain", **arguments: object) -> Json:
    """Pressing it sends the request."""
    return {"label": label, "tone": tone, "request": {"do": do, **arguments}}


def link(label: str, screen: str, place_id: int = 0, tone: Tone = "plain") -> Json:
    return button(label, "go", tone, place={"screen": screen, "id": place_id})


def card(title: str, *lines: str | None, buttons: list[Json | None]) -> Json:
    return {"title": title, "lines": list(filter(None, lines)), "buttons": list(filter(None, buttons))}


def _sealed(text: str) -> str:
    return re.sub(
        r"[\u2139\u23e9-\u27bf\U0001f300-\U0001faff]", lambda sign: f"&#{ord(sign[0])};", escape(text)
    )
