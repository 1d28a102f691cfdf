"""Lettering that fits its room and never shows a missing glyph."""

import math
import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from render.paint.geometry import Box, Spot
from render.paint.palette import Ink

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
ELLIPSIS = "…"
NAMESAKE = re.compile(r" ?\(\d+\)$")
"""The number that tells namesakes apart, which shortening spares."""
LONGEST = 160
"""More characters than any line has room for."""
SMALLEST = 0.75
"""How far a line may shrink before it is shortened instead."""
CAP_HEIGHT = 0.71
NO_CHARACTER = "\uffff"
FACES = tuple(
    str(files("render") / "fonts" / f"{family}-Bold.ttf")
    for family in ("Roboto", "NotoSansArmenian", "NotoSansGeorgian")
)
"""A character is set in the first that has it. Scripts that join or run leftwards need more than a font."""


def write(
    picture: Image.Image,
    spot: Spot,
    words: str,
    size: int,
    ink: Ink,
    align: float = CENTRE,
    room: int | None = None,
    tail: int = 0,
) -> int:
    """Write one line, its capitals level with `spot`, and return its width.

    A line wider than `room` shrinks, then gives way to an ellipsis before its last `tail` characters.
    """
    mask, inked, (width, height) = _lettering(words, size, room or picture.width, tail)
    picture.paste(ink, inked.moved(round(spot[0] - align * width), round(spot[1] - height / 2)), mask)
    return width


def measure(words: str, size: int) -> int:
    """How wide the line is when it has all the room it wants."""
    return math.ceil(_length(printable(words)[:LONGEST], size))


def printable(words: str) -> str:
    """`words` on one line, without the characters that the fonts lack."""
    return " ".join("".join(map(_stand_in, unicodedata.normalize("NFC", words))).split())


@lru_cache(maxsize=1024)
def _lettering(words: str, size: int, room: int, tail: int) -> tuple[Image.Image, Box, tuple[int, int]]:
    """The inked part of a line, its place in the line, and the line's size."""
    words = printable(words)[:LONGEST]
    if (width := _length(words, size)) > room:
        # One size less than the proportion, because hinting rounds each letter's width.
        size = max(int(size * room / width) - 1, round(size * SMALLEST))
        words = _shortened(words, size, room, tail)
    line = Image.new("L", (round(_length(words, size)), round(size * 1.5)))
    x, baseline = 0.0, round((line.height + size * CAP_HEIGHT) / 2)
    for font, run in _runs(words, size):
        ImageDraw.Draw(line).text((x, baseline), run, 255, font, anchor="ls")
        x += font.getlength(run)
    inked = Box(*line.getbbox() or (0, 0, 0, 0))
    return line.crop(inked), inked, line.size


def _runs(words: str, size: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    return [(_font(face or FACES[0], size), "".join(run)) for face, run in groupby(words, _face)]


def _length(words: str, size: int) -> float:
    return sum(font.getlength(run) for font, run in _runs(words, size))


def _shortened(words: str, size: int, room: int, tail: int) -> str:
    if _length(words, size) <= room:
        return words
    namesake = NAMESAKE.search(words)
    cut = namesake.start() if namesake and not tail else max(len(words) - tail, 0)
    start, ending = words[:cut], ELLIPSIS + words[cut:]
    while start and (width := _length(start + ending, size)) > room:
        start = start[: int(len(start) * room / width)].rstrip()
    return start + ending


@lru_cache(maxsize=4096)
def _stand_in(character: str) -> str:
    """The character itself, else the plain letters behind a fancy one, else nothing."""
    if character.isspace():
        return " "
    for candidate in character, unicodedata.normalize("NFKC", character):
        if all(map(_face, candidate)):
            return candidate
    return ""


@lru_cache(maxsize=4096)
def _face(character: str) -> str | None:
    if character == " ":
        return FACES[0]
    if unicodedata.category(character)[0] in "CM":  # Controls and loose accents have stray glyphs.
        return None
    return next((face for face in FACES if _has_glyph(_font(face, 24), character)), None)


def _has_glyph(font: ImageFont.FreeTypeFont, character: str) -> bool:
    return bytes(font.getmask(character)) != bytes(font.getmask(NO_CHARACTER))


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, size, layout_engine=ImageFont.Layout.BASIC)
