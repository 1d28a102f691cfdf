"""Text with entities, measured in UTF-16 units as Telegram measures it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.sandbox.telegram.wire import Json

MOST_FORMATTING = 100  # Telegram drops further entities without a word.
OPAQUE = {"code", "pre", "text_link", "text_mention"}
MONOSPACED = {"code", "pre"}
STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler"}
RECOGNISED = re.compile(
    r"(?P<url>\b(?:https?://|t\.me/)[^\s<>\"]*[^\s<>\".,;:!?)»])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
)


@dataclass(frozen=True)
class EntityText:
    plain: str = ""
    entities: tuple[Json, ...] = ()


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def tidy(plain: str, formatting: Sequence[Json] = ()) -> EntityText:
    """Text as Telegram stores it: trimmed, with its commands, links and mentions marked."""
    trimmed = plain.strip()
    cut = units(plain) - units(plain.lstrip())
    kept = _in_order(_around_code(list(_clipped(formatting, cut, units(trimmed)))))[:MOST_FORMATTING]
    opaque = [entity for entity in kept if entity["type"] in OPAQUE]
    found = [new for new in _recognised(trimmed) if not any(_overlap(new, old) for old in opaque)]
    return EntityText(trimmed, tuple(_in_order(kept + found)))


def _clipped(entities: Sequence[Json], cut: int, size: int) -> Iterator[Json]:
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            yield entity | {"offset": start, "length": end - start}


def _around_code(entities: list[Json]) -> list[Json]:
    """Code cannot be styled, so a style stops before it and goes on after it."""
    for code in [entity for entity in entities if entity["type"] in MONOSPACED]:
        entities = [part for entity in entities for part in _outside(entity, code)]
    return entities


def _outside(entity: Json, code: Json) -> list[Json]:
    if entity["type"] not in STYLES or not _overlap(entity, code):
        return [entity]
    spans = [
        (entity["offset"], code["offset"]),
        (code["offset"] + code["length"], entity["offset"] + entity["length"]),
    ]
    return [entity | {"offset": start, "length": end - start} for start, end in spans if start < end]


def _recognised(text: str) -> Iterator[Json]:
    for match in RECOGNISED.finditer(text):
        yield {"type": match.lastgroup, "offset": units(text[: match.start()]), "length": units(match[0])}


def _overlap(one: Json, other: Json) -> bool:
    return bool(-one["length"] < one["offset"] - other["offset"] < other["length"])


def _in_order(entities: list[Json]) -> list[Json]:
    return sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))
