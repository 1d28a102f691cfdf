"""The HTML of messages and captions."""

from html import escape

from bot.words import Notation, Words


class Html(str):
    """Text that is safe in a message. Any other string is escaped on its way into one."""


class Markup(Words):
    """Words for a message or a caption. Buttons, toasts and pictures take plain ones."""

    def __call__(self, key: str, /, **values: str | float) -> Html:
        safe = {name: escaped(value) if isinstance(value, str) else value for name, value in values.items()}
        return Html(super().__call__(key, **safe))


def markup(words: Words) -> Markup:
    return Markup(words.language)


def escaped(text: str) -> Html:
    """Outside a code span, Telegram would take the end of `24/18*/13` for a command."""
    if isinstance(text, Html):
        return text
    safe = escape(text, quote=False)
    return Html(f"<code>{safe}</code>" if isinstance(text, Notation) and text else safe)


def lines(*parts: str | None, between: str = "\n") -> Html:
    return Html(between.join(escaped(part) for part in parts if part))


def paragraphs(*parts: str | None) -> Html:
    return lines(*parts, between="\n\n")
