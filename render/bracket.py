"""The picture of a knockout tournament."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from render.paint import chart, jpeg, shapes, text
from render.paint.chart import BODY, INNER, MARGIN, TALLEST, WIDTH
from render.paint.geometry import Box
from render.paint.palette import BRASS, CLOTH, EBONY, IVORY, MIST, SLATE
from render.people import PictureOfPeople


@dataclass(frozen=True)
class BracketLine:
    name: str
    seed: int | None = None
    score: str = ""
    won: bool = False


@dataclass(frozen=True)
class BracketBox:
    """None is a player who is not yet known, or a bye. Whoever has a bye has `won`."""

    first: BracketLine | None = None
    second: BracketLine | None = None

    @property
    def winner(self) -> BracketLine | None:
        return next((entry for entry in (self.first, self.second) if entry and entry.won), None)


@dataclass(frozen=True)
class Round:
    heading: str
    pairings: tuple[BracketBox, ...]
    """The winners of the first two meet in the next round's first, and so on."""


@dataclass(frozen=True)
class Bracket(PictureOfPeople):
    title: str
    subtitle: str
    rounds: tuple[Round, ...]
    """All of them, to the final, whose winner is shown as the champion."""


MOST_ROUNDS = 6
ONE_SIDED = 8
"""The most pairings that stand in one column with all the rounds after them."""
PITCH, LETTERS = 150, 42
GAP, WIDEST = 24, 560
"""Between two columns, and of one."""
HEADINGS, CHAMPION = 52, 92
"""Heights."""
LINE = (78, 90, 92)


def draw_bracket(bracket: Bracket) -> bytes:
    """The rounds that matter now, as a JPEG. Raises ValueError unless the rounds halve down to a final.

    A round of over 16 players is shown on both sides with the next one, and is left out once it is over.
    """
    wings = _wings(_shown(bracket.rounds))
    champion = bracket.rounds[-1].pairings[0].winner
    top, tall = BODY + HEADINGS + (CHAMPION if champion else 0), len(wings[0][0].pairings)
    pitch = min(PITCH, (TALLEST - top - MARGIN + 12) // tall)
    picture = chart.sheet(top + tall * pitch + MARGIN - 12, bracket.title, bracket.subtitle)
    if champion:
        _champion(picture, champion.name)
    count = sum(map(len, wings))
    width = min((INNER + GAP) // count - GAP, WIDEST)
    left = (WIDTH - count * (width + GAP) + GAP) // 2
    columns = [
        Box(left, top, left + width, top + tall * pitch).moved(n * (width + GAP), 0) for n in range(count)
    ]
    for wing, its_columns in zip(wings, (columns, columns[::-1]), strict=False):
        _wing(picture, wing, its_columns, pitch)
    return jpeg.encode(picture, jpeg.FINE)


def _shown(rounds: Sequence[Round]) -> Sequence[Round]:
    sizes = [len(one.pairings) for one in reversed(rounds)]
    if not 0 < len(sizes) <= MOST_ROUNDS or sizes != [2**depth for depth in range(len(sizes))]:
        raise ValueError(
            f"a bracket is 1 to {MOST_ROUNDS} rounds that halve to one pairing, not {sizes[::-1]}"
        )
    while len(rounds[0].pairings) > ONE_SIDED and _is_over(rounds):
        rounds = rounds[1:]
    return rounds


def _is_over(rounds: Sequence[Round]) -> bool:
    """Whether the first round is. A pairing that both players missed has no winner, so look ahead too."""
    return all(
        pairing.winner or rounds[1].pairings[index // 2].winner
        for index, pairing in enumerate(rounds[0].pairings)
    )


def _wings(rounds: Sequence[Round]) -> list[Sequence[Round]]:
    """The rounds that run in from the left, and any that run in from the right."""
    if len(rounds[0].pairings) <= ONE_SIDED:
        return [rounds]
    return [
        [Round(one.heading, one.pairings[: len(one.pairings) // 2]) for one in rounds[:2]],
        [Round(one.heading, one.pairings[len(one.pairings) // 2 :]) for one in rounds[:2]],
    ]


def _wing(picture: Image.Image, rounds: Sequence[Round], columns: Sequence[Box], pitch: int) -> None:
    height = pitch - max(pitch // 5 - 6, 6)
    size = min(LETTERS, height // 2 - 3, columns[0].width // 7)
    boxes = [
        [
            Box.around(column.at(0.5, (index + 0.5) / len(one.pairings)), column.width, height)
            for index in range(len(one.pairings))
        ]
        for one, column in zip(rounds, columns, strict=False)
    ]
    for earlier, later in pairwise(boxes):
        for index, box in enumerate(earlier):
            _link(picture, box, later[index // 2])
    for one, column, its_boxes in zip(rounds, columns, boxes, strict=False):
        heading = column.centre[0], column.top - HEADINGS / 2
        text.write(picture, heading, one.heading, 34, BRASS, room=column.width)
        for pairing, box in zip(one.pairings, its_boxes, strict=True):
            _pairing(picture, pairing, box, size, seeded=one is rounds[0])


def _link(picture: Image.Image, earlier: Box, later: Box) -> None:
    (start, source), (end, target) = earlier.centre, later.centre
    turn = (start + end) / 2
    for spots in pairwise(((start, source), (turn, source), (turn, target), (end, target))):
        shapes.line(picture, spots, 3, LINE)


def _pairing(picture: Image.Image, pairing: BracketBox, box: Box, size: int, seeded: bool) -> None:
    """The winner is lit in brass, and the loser dimmed. Seeds stand in the first column only."""
    middle = round(box.centre[1])
    shapes.plate(picture, box, 8, SLATE)
    picture.paste(CLOTH, box._replace(top=middle - 1, bottom=middle + 1))
    for entry, half in (
        (pairing.first, box._replace(bottom=middle)),
        (pairing.second, box._replace(top=middle)),
    ):
        if entry is None:
            continue
        if entry.won:
            shapes.plate(picture, half, 8, BRASS, 0.3)
        ink = MIST if pairing.winner and not entry.won else IVORY
        left, right, y = half.left + 8, half.right - 8, half.centre[1]
        if seeded and entry.seed is not None:
            text.write(picture, (left + size * 0.36, y), str(entry.seed), size * 3 // 4, MIST)
            left += size
        if taken := text.write(picture, (right, y), entry.score, size, ink, text.RIGHT, 2 * size):
            right -= taken + 6
        text.write(picture, (left, y), entry.name, size, ink, text.LEFT, right - left)


def _champion(picture: Image.Image, name: str) -> None:
    plate = Box(MARGIN, BODY + 2, WIDTH - MARGIN, BODY + CHAMPION - 10)
    shapes.plate(picture, plate, 16, BRASS)
    half = text.write(picture, plate.centre, name, 54, EBONY, room=INNER - 200) / 2
    for side in -1, 1:
        centre = WIDTH / 2 + side * (half + 48), plate.centre[1] + 2
        shapes.polygon(picture, shapes.star(centre, (26, 11), 10), EBONY)
