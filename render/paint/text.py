"""Lettering that fits its room and never shows a missing glyph."""

import unicodedata
from functools import lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from render.paint.geometry import Spot
from render.paint.palette import Ink

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
ELLIPSIS = "…"
LONGEST = 160
"""More characters than any line has room for."""
SMALLEST = 0.75
"""How far a line may shrink before it is shortened instead."""
CAP_HEIGHT = 0.71
NO_CHARACTER = "\uffff"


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
    mask = _lettering(words, size, room or picture.width, tail)
    picture.paste(ink, (round(spot[0] - align * mask.width), round(spot[1] - mask.height / 2)), mask)
    return mask.width


def printable(words: str) -> str:
    """`words` on one line, without the characters that the font lacks."""
    return " ".join("".join(map(_stand_in, unicodedata.normalize("NFC", words))).split())


@lru_cache(maxsize=1024)
def _lettering(words: str, size: int, room: int, tail: int) -> Image.Image:
    words = printable(words)[:LONGEST]
    if (width := _font(size).getlength(words)) > room:
        # One size less than the proportion, because hinting rounds each letter's width.
        size = max(int(size * room / width) - 1, round(size * SMALLEST))
    font = _font(size)
    words = _shortened(words, font, room, tail)
    mask = Image.new("L", (round(font.getlength(words)), round(size * 1.5)))
    baseline = round((mask.height + size * CAP_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((0, baseline), words, 255, font, anchor="ls")
    return mask


def _shortened(words: str, font: ImageFont.FreeTypeFont, room: int, tail: int) -> str:
    if font.getlength(words) <= room:
        return words
    cut = max(len(words) - tail, 0)
    start, ending = words[:cut], ELLIPSIS + words[cut:]
    while start and (width := font.getlength(start + ending)) > room:
        start = start[: int(len(start) * room / width)].rstrip()
    return start + ending


@lru_cache(maxsize=4096)
def _stand_in(character: str) -> str:
    """The character itself, else the plain letters behind a fancy one, else nothing."""
    if character.isspace():
        return " "
    for candidate in character, unicodedata.normalize("NFKC", character):
        if all(map(_has_glyph, candidate)):
            return candidate
    return ""


def _has_glyph(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":  # Controls and loose accents have stray glyphs.
        return False
    font = _font(24)
    return bytes(font.getmask(character)) != bytes(font.getmask(NO_CHARACTER))


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_roboto.RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)
