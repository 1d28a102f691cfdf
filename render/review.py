"""The picture of a review: how a game or a match went, and how each side played."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from PIL import Image

from render.paint import chart, jpeg, pieces, shapes, text
from render.paint.chart import BODY, INNER, MARGIN, WIDTH, Plot
from render.paint.geometry import Box, Spot
from render.paint.palette import (
    BRASS,
    CLOTH,
    IVORY,
    MIST,
    ON_SIDE,
    ORANGE,
    SIDE,
    SLATE,
    VIOLET,
    YELLOW,
    Ink,
)
from render.people import PictureOfPeople
from render.scene import Colour


@dataclass(frozen=True)
class Moment:
    win: float
    """Light's chance, from 0 to 1."""
    luck: tuple[float, float]
    """Light's and Red's running totals."""
    colour: Colour
    """Who acted."""
    severity: int = 0
    """0 for none, 1 for an inaccuracy, 2 for a mistake, 3 for a blunder."""
    new_game: bool = False
    cost: float = 0
    """What the decision lost. Of equally severe ones, the costliest are marked."""


@dataclass(frozen=True)
class Card:
    name: str
    accuracy: str
    pr: str
    band: str
    luck: str
    marks: tuple[int, int, int]
    """How many inaccuracies, mistakes and blunders."""
    prs_apart: str = ""
    """A line with those for the checkers and for the cube."""


@dataclass(frozen=True)
class Labels:
    chances: str
    luck: str
    accuracy: str
    pr: str
    marks: tuple[str, str, str]


@dataclass(frozen=True)
class ReviewChart(PictureOfPeople):
    title: str
    subtitle: str
    moments: tuple[Moment, ...]
    light: Card
    red: Card
    words: Labels


@dataclass(frozen=True)
class Sign:
    """How a severity is marked: a shape as `shapes.star` takes it, at size 1."""

    ink: Ink
    radii: tuple[float, ...]
    corners: int


INACCURACY, MISTAKE, BLUNDER = 1, 2, 3
SIGNS = {
    INACCURACY: Sign(YELLOW, (0.6,), 24),
    MISTAKE: Sign(ORANGE, (1.05,), 3),
    BLUNDER: Sign(VIOLET, (0.44, 0.62, 1.19, 1.15, 1.19, 0.62), 24),
}

HEIGHT = 880
CARDS = {Colour.LIGHT: Box(MARGIN, BODY, 530, 470), Colour.RED: Box(550, BODY, WIDTH - MARGIN, 470)}
CHANCES = Box(134, 584, WIDTH - MARGIN - 16, 744)
LANES = {Colour.LIGHT: CHANCES.top - 30, Colour.RED: CHANCES.bottom + 32}
"""The height of each side's marks. They stand clear of the curve, on the side where it leads."""
EVEN = 0.5
LETTERS = 36
PINS, PIN = 8, 18
"""How many of a side's worst decisions are marked, and the size of a mark."""
DETAIL = 160
"""With more moments than this, the curve is smoothed."""
CURVES = 12
"""With more games than this, each is a bar of its mean chance."""


def draw_review(review: ReviewChart) -> bytes:
    """The review as a JPEG."""
    picture = chart.sheet(HEIGHT, review.title, review.subtitle)
    _card(picture, Colour.LIGHT, review.light, review.words)
    _card(picture, Colour.RED, review.red, review.words)
    heading = MARGIN, LANES[Colour.LIGHT] - 50
    text.write(picture, heading, review.words.chances, LETTERS, BRASS, text.LEFT, CHANCES.width)
    _pins(picture, review.moments, _chances(picture, review.moments))
    _legend(picture, review.words)
    return jpeg.encode(picture, jpeg.FINE)


def _card(picture: Image.Image, colour: Colour, card: Card, words: Labels) -> None:
    box = CARDS[colour]
    left, top, room = box.left + 20, box.top, box.width - 40
    shapes.plate(picture, box, 16, SLATE)
    shapes.plate(picture, box._replace(bottom=top + 62), 16, SIDE[colour])
    shapes.disc(picture, (left + 14, top + 31), 25, SLATE)
    pieces.put(picture, pieces.checker(colour, 44), (left + 14, top + 31))
    text.write(picture, (left + 52, top + 31), card.name, 44, ON_SIDE[colour], text.LEFT, room - 52)
    text.write(picture, (box.centre[0], top + 92), card.band, 38, BRASS, room=room)
    text.write(picture, (box.centre[0], top + 228), card.prs_apart, chart.LABEL, IVORY, room=room)
    shapes.tint(picture, Box(left, top + 254, left + room, top + 256), MIST, 0.25)
    level = top + (143 if card.prs_apart else 160)
    figures = (card.accuracy, words.accuracy), (card.pr, words.pr), (card.luck, words.luck)
    for across, (figure, label), count, sign in zip(
        (0.19, 0.5, 0.81), figures, card.marks, SIGNS.values(), strict=True
    ):
        x = box.at(across, 0)[0]
        text.write(picture, (x, level), figure, 50, IVORY, room=140)
        text.write(picture, (x, level + 44), label, 34, MIST, room=160)
        _sign(picture, (x - 28, top + 287), sign, 17, sign.ink, SLATE)
        text.write(picture, (x + 2, top + 285), str(count), 42, IVORY if count else MIST, text.LEFT, 88)


def _chances(picture: Image.Image, moments: Sequence[Moment]) -> list[Spot]:
    """Draw each game's curve, and return where the moments lie on it."""
    plot = Plot(CHANCES, len(moments), 0, 1)
    picture.paste(SLATE, CHANCES)
    chart.rule(picture, CHANCES, plot.y(EVEN), f"{EVEN:.0%}")
    for colour, y in LANES.items():
        pieces.put(picture, pieces.checker(colour, 44), (CHANCES.left - 50, y))
    starts = [index for index, moment in enumerate(moments) if moment.new_game or not index]
    games = [slice(*ends) for ends in pairwise([*starts, len(moments)])]
    as_bars = len(games) > CURVES
    wins = [moment.win for moment in moments]
    reach = len(wins) if as_bars else len(wins) // DETAIL
    spots = plot.spots([win for game in games for win in _smoothed(wins[game], reach)])
    for game in games:
        _lead(picture, spots[game], round(plot.y(EVEN)))
        if not as_bars:
            chart.curve(picture, spots[game], 5, BRASS)
    for start in starts[1:]:
        x = round(plot.x(start - 0.5))
        picture.paste(CLOTH, CHANCES._replace(left=x - 2, right=x + 2))
    return spots


def _smoothed(values: Sequence[float], reach: int) -> list[float]:
    return [fmean(values[max(index - reach, 0) : index + reach + 1]) for index in range(len(values))]


def _lead(picture: Image.Image, spots: Sequence[Spot], even: int) -> None:
    """Fill from a curve to even chances, in the colour of the side that leads."""
    outline = [(spots[0][0], even), *spots, (spots[-1][0], even)]
    stencil = shapes.Stencil(outline)
    stencil.polygon(outline)
    lead = Image.new("RGB", stencil.box.size, SIDE[Colour.RED])
    lead.paste(SIDE[Colour.LIGHT], (0, 0, lead.width, even - stencil.box.top))
    picture.paste(lead, stencil.box, stencil.mask(0.6))


def _pins(picture: Image.Image, moments: Sequence[Moment], spots: Sequence[Spot]) -> None:
    """Each side's worst decisions, tied to the curve. One that would cover a worse one is left out."""
    marked = [(moment, spot) for moment, spot in zip(moments, spots, strict=True) if moment.severity]
    pinned: dict[Colour, list[float]] = {colour: [] for colour in Colour}
    for moment, (x, y) in sorted(marked, key=lambda mark: (-mark[0].severity, -mark[0].cost)):
        others, lane, sign = pinned[moment.colour], LANES[moment.colour], SIGNS[moment.severity]
        if len(others) < PINS and all(abs(x - other) > 2 * PIN for other in others):
            others.append(x)
            shapes.line(picture, [(x, lane), (x, y)], 3, sign.ink)
            _sign(picture, (x, lane), sign, PIN, sign.ink, CLOTH)


def _legend(picture: Image.Image, words: Labels) -> None:
    y, before, between = LANES[Colour.RED] + 54, 50, 44
    room = INNER // len(SIGNS) - before
    widths = [before + min(text.measure(label, LETTERS), room) + between for label in words.marks]
    x = (WIDTH - sum(widths) + between) / 2
    for sign, label, width in zip(SIGNS.values(), words.marks, widths, strict=True):
        _sign(picture, (x + 20, y + 1), sign, 16, sign.ink, CLOTH)
        text.write(picture, (x + before, y), label, LETTERS, MIST, text.LEFT, room)
        x += width


def _sign(picture: Image.Image, centre: Spot, sign: Sign, size: int, ink: Ink, edge: Ink) -> None:
    corners = shapes.star(centre, [size * radius for radius in sign.radii], sign.corners)
    shapes.line(picture, [*corners, corners[0]], 6, edge)
    shapes.polygon(picture, corners, ink)
