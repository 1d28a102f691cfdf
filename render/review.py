"""The picture of a review: how a game or a match went, and how each side played."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.paint import chart, jpeg, pieces, shapes, text
from render.paint.chart import LABEL, MARGIN, WIDTH, Plot
from render.paint.geometry import Box, Spot
from render.paint.palette import (
    BRASS,
    CLOTH,
    EBONY,
    IVORY,
    MIST,
    ON_SIDE,
    ORANGE,
    SIDE,
    SIDE_LINE,
    SLATE,
    VIOLET,
    YELLOW,
    Ink,
)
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


@dataclass(frozen=True)
class Card:
    name: str
    accuracy: str
    pr: str
    band: str
    luck: str
    marks: tuple[int, int, int]
    """How many inaccuracies, mistakes and blunders."""


@dataclass(frozen=True)
class Labels:
    chances: str
    luck: str
    accuracy: str
    pr: str
    marks: tuple[str, str, str]


@dataclass(frozen=True)
class ReviewChart:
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
    BLUNDER: Sign(VIOLET, (1.3, 0.62), 10),
}

HEIGHT = 1280
CARDS = {Colour.LIGHT: Box(MARGIN, 166, 530, 586), Colour.RED: Box(550, 166, WIDTH - MARGIN, 586)}
CHANCES, LUCK = Box(134, 716, 1020, 966), Box(134, 1094, 1020, 1230)
LANE_HEIGHT = 46
LANES = {Colour.LIGHT: CHANCES.top - 38, Colour.RED: CHANCES.bottom + 38}
"""A side's marks are repeated in a lane of its colour, at the end of the scale where it wins."""
EVEN = 0.5
CROWD = 30
"""With more marks than this, they are smaller, have no stems, and leave inaccuracies to the lanes."""


def draw_review(review: ReviewChart) -> bytes:
    """The review as a JPEG. Safe to call from several threads at once."""
    picture = chart.sheet(HEIGHT, review.title)
    text.write(picture, (WIDTH / 2, 128), review.subtitle, 36, BRASS, room=WIDTH - 2 * MARGIN)
    _card(picture, Colour.LIGHT, review.light, review.words)
    _card(picture, Colour.RED, review.red, review.words)
    for y, heading in (CHANCES.top - 94, review.words.chances), (LUCK.top - 34, review.words.luck):
        text.write(picture, (CHANCES.left, y), heading, 36, BRASS, text.LEFT, CHANCES.width)
    plot = Plot(CHANCES, len(review.moments), 0, 1)
    _chances(picture, plot, review.moments)
    _luck(picture, review.moments)
    _boundaries(picture, plot, review.moments)
    _marks(picture, plot, review.moments)
    return jpeg.encode(picture, jpeg.FINE)


def _card(picture: Image.Image, colour: Colour, card: Card, words: Labels) -> None:
    box = CARDS[colour]
    left, right, top = box.left + 24, box.right - 24, box.top
    shapes.plate(picture, box, 16, SLATE)
    shapes.plate(picture, box._replace(bottom=top + 70), 16, SIDE[colour])
    shapes.disc(picture, (left + 14, top + 35), 28, SLATE)
    pieces.put(picture, pieces.checker(colour, 48), (left + 14, top + 35))
    text.write(picture, (left + 56, top + 35), card.name, 42, ON_SIDE[colour], text.LEFT, right - left - 56)
    for across, figure, label in (0.27, card.accuracy, words.accuracy), (0.75, card.pr, words.pr):
        x = box.at(across, 0)[0]
        text.write(picture, (x, top + 114), figure, 66, IVORY, room=220)
        text.write(picture, (x, top + 166), label, 30, MIST, room=220)
    text.write(picture, (box.centre[0], top + 210), card.band, 36, BRASS, room=right - left)
    rows = [*zip(words.marks, map(str, card.marks), strict=True), (words.luck, card.luck)]
    for index, (label, figure) in enumerate(rows):
        y = top + 260 + 43 * index
        taken = text.write(picture, (right, y), figure, 36, IVORY, text.RIGHT, 180)
        text.write(picture, (left + 48, y), label, LABEL, MIST, text.LEFT, right - left - taken - 64)
        if sign := SIGNS.get(index + 1):
            _sign(picture, (left + 14, y), sign, 16, sign.ink, SLATE)
        else:
            shapes.line(picture, ((left, y + 7), (left + 14, y), (left + 28, y - 7)), 6, SIDE_LINE[colour])


def _chances(picture: Image.Image, plot: Plot, moments: Sequence[Moment]) -> None:
    """The curve, filled towards even chances in the colour of the side that leads."""
    picture.paste(SLATE, CHANCES)
    for chance in 0, EVEN, 1:
        chart.rule(picture, CHANCES, plot.y(chance), f"{chance:.0%}")
    spots = plot.spots([moment.win for moment in moments])
    if len(spots) > 1:
        even = round(plot.y(EVEN))
        outline = [(CHANCES.left, even), *spots, (CHANCES.right, even)]
        stencil = shapes.Stencil(outline)
        stencil.polygon(outline)
        lead = Image.new("RGB", stencil.box.size, SIDE[Colour.RED])
        lead.paste(SIDE[Colour.LIGHT], (0, 0, lead.width, even - stencil.box.top))
        picture.paste(lead, stencil.box, stencil.mask(0.55))
    chart.curve(picture, spots, 4, BRASS)


def _luck(picture: Image.Image, moments: Sequence[Moment]) -> None:
    """Both totals, on a scale that ends at a round figure."""
    furthest = max([0.01, *(abs(total) for moment in moments for total in moment.luck)])
    unit = 10.0 ** math.floor(math.log10(furthest))
    reach = math.ceil(furthest / unit) * unit
    plot = Plot(LUCK, len(moments), -reach, reach)
    picture.paste(SLATE, LUCK)
    for value, label in (reach, f"+{reach:g}"), (0, "0"), (-reach, f"−{reach:g}"):
        chart.rule(picture, LUCK, plot.y(value), label)
    for side, colour in enumerate(Colour):
        chart.curve(picture, plot.spots([moment.luck[side] for moment in moments]), 5, SIDE_LINE[colour])


def _boundaries(picture: Image.Image, plot: Plot, moments: Sequence[Moment]) -> None:
    for index, moment in enumerate(moments):
        if moment.new_game and index:
            x = round(plot.x(index - 0.5))
            for box in CHANCES, LUCK:
                picture.paste(CLOTH, box._replace(left=x - 4, right=x + 4))
                picture.paste(MIST, box._replace(left=x - 1, right=x + 1))


def _marks(picture: Image.Image, plot: Plot, moments: Sequence[Moment]) -> None:
    """Each mark on the curve in its side's colour, and in that side's lane in its severity's."""
    for colour, y in LANES.items():
        lane = Box.around((CHANCES.centre[0], y), CHANCES.width + 40, LANE_HEIGHT)
        shapes.plate(picture, lane, 12, SIDE[colour])
        pieces.put(picture, pieces.checker(colour, LANE_HEIGHT - 4), (lane.left - 44, y))
    marked = [(moment, plot.x(index)) for index, moment in enumerate(moments) if moment.severity]
    crowded = len(marked) > CROWD
    if not crowded:
        for moment, x in marked:
            stem = (x, LANES[moment.colour]), (x, plot.y(moment.win))
            shapes.line(picture, stem, 3, SIDE_LINE[moment.colour], 0.8)
    for moment, x in sorted(marked, key=lambda mark: mark[0].severity):
        sign = SIGNS[moment.severity]
        if moment.severity > INACCURACY or not crowded:
            on_curve = x, plot.y(moment.win)
            _sign(picture, on_curve, sign, 11 if crowded else 17, SIDE_LINE[moment.colour], EBONY)
        _sign(picture, (x, LANES[moment.colour]), sign, 13 if crowded else 15, sign.ink, EBONY)


def _sign(picture: Image.Image, centre: Spot, sign: Sign, size: int, ink: Ink, edge: Ink) -> None:
    corners = shapes.star(centre, [size * radius for radius in sign.radii], sign.corners)
    shapes.line(picture, [*corners, corners[0]], 6, edge)
    shapes.polygon(picture, corners, ink)
