"""Telegram's dialect of HTML, parsed into text with entities."""

import re
import sys
from collections.abc import Callable

from bot.sandbox.telegram.text import MONOSPACED, EntityText, tidy, units
from bot.sandbox.telegram.wire import ApiError, Json, bad_request

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
TOKEN = re.compile(
    r"""(?P<words>[^<]+)|<(?P<end>/?)(?P<tag>[^\s>]*)(?P<rest>(?:"[^"]*"|'[^']*'|[^>"'])*)(?P<shut>>?)"""
)
USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")


def parse_html(source: str, person: Callable[[int], Json | None]) -> EntityText:
    plain = ""
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    for token in TOKEN.finditer(source):
        if token["words"]:
            plain += _unescaped(token["words"])
        elif token["end"]:
            entity = _close(token, opened)
            entity["length"] = units(plain) - entity["offset"]
        else:
            entity = _open(token) | {"offset": units(plain)}
            if not any(outer["type"] in MONOSPACED for _, outer in opened):
                entities.append(entity)
            opened.append((token["tag"].lower(), entity))
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return tidy(plain, [linked for entity in entities if (linked := _linked(entity, person))])


def _linked(entity: Json, person: Callable[[int], Json | None]) -> Json | None:
    """A link to a user becomes a mention, and one that leads nowhere becomes plain text."""
    if link := USER_LINK.fullmatch(entity.get("url", "")):
        user = person(int(link[1]))
        return user and {
            "type": "text_mention",
            "offset": entity["offset"],
            "length": entity["length"],
            "user": user,
        }
    return None if entity.get("url") == "" else entity


def _open(token: re.Match[str]) -> Json:
    tag = token["tag"].lower()
    if not token["shut"] and not token["rest"]:
        raise _unparsable(f"Unclosed start tag {_place(token)}")
    if tag not in ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{tag}" {_place(token)}')
    if not token["shut"]:
        raise _unparsable(f"Unclosed start tag {_place(token)}")
    attributes = {name: _unescaped("".join(value)) for name, *value in ATTRIBUTE.findall(token["rest"])}
    if tag == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(token)}')
    if tag == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if tag == "tg-time":
        unix, shown = attributes.get("unix", ""), attributes.get("format", "")
        if not (unix.isdecimal() and TIME_FORMAT.fullmatch(shown)):
            raise _unparsable(f"Invalid date or date format {_place(token)}")
        return {"type": "date_time", "unix_time": int(unix)} | ({"date_time_format": shown} if shown else {})
    if tag == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": ENTITY_OF_TAG[tag]}


def _close(token: re.Match[str], opened: list[tuple[str, Json]]) -> Json:
    if not opened:
        raise _unparsable(f"Unexpected end tag {_place(token)}")
    if not token["shut"] or token["rest"].strip():
        raise _unparsable(f"Unclosed end tag {_place(token)}")
    expected, entity = opened.pop()
    if (found := token["tag"].lower()) not in ("", expected):
        raise _unparsable(f'Unmatched end tag {_place(token)}, expected "</{expected}>", found "</{found}>"')
    return entity


def _unescaped(words: str) -> str:
    def character(reference: re.Match[str]) -> str:
        name, decimal, hexadecimal = reference.groups()
        if name:
            return NAMED[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code <= sys.maxunicode else reference[0]

    return REFERENCE.sub(character, words)


def _place(token: re.Match[str]) -> str:
    return f"at byte offset {len(token.string[: token.start()].encode())}"


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
