"""Text as the HTML of a message or a caption."""

from functools import partial
from html import escape

from bot.words.text import rendered

_TAGS = {
    "bold": "<b>{}</b>",
    "italic": "<i>{}</i>",
    "code": "<code>{}</code>",  # Elsewhere Telegram would take the end of `24/18*/13` for a command.
    "sign": "{}",
    "folded": "<blockquote expandable>{}</blockquote>",
    "hidden": "<tg-spoiler>{}</tg-spoiler>",
    "person": '<a href="tg://user?id={1}">{0}</a>',
    "time": '<tg-time unix="{1}" format="{2}">{0}</tg-time>',
}


class Html(str):
    """What has been rendered already."""


def html(text: str) -> Html:
    return text if isinstance(text, Html) else Html(rendered(text, _tagged, partial(escape, quote=False)))


def with_signs(text: str) -> str:
    """For a button or a toast, which takes no markup."""
    return rendered(text, lambda _, inner: inner)


def _tagged(style: str, inner: str) -> str:
    name, *details = style.split()
    return _TAGS[name].format(inner, *details)
