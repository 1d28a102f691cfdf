"""What frames are made of: plain text, buttons and sheets."""

from typing import Any, Literal

Json = dict[str, Any]
Tone = Literal["plain", "main", "danger"]


def button(label: str, do: str, /, tone: Tone = "plain", **arguments: object) -> Json:
    """Pressing it sends the request."""
    return {"label": label, "tone": tone, "request": {"do": do, **arguments}}


def link(label: str, screen: str, place_id: int = 0, tone: Tone = "plain") -> Json:
    return button(label, "go", tone, place={"screen": screen, "id": place_id})


def card(title: str, *lines: str | None, buttons: list[Json | None]) -> Json:
    return {
        "title": title,
        "lines": list(filter(None, lines)),
        "buttons": list(filter(None, buttons)),
    }
