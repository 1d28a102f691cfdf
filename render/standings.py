"""The picture of a table: a season's standings, or a round robin's results."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from PIL import Image

from render.paint import chart, jpeg, shapes, text
from render.paint.chart import BODY, INNER, MARGIN, TALLEST, WIDTH
from render.paint.geometry import Box
from render.paint.palette import BRASS, IVORY, MIST, SLATE, Ink
from render.people import PictureOfPeople


@dataclass(frozen=True)
class Row:
    place: int
    name: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Standings(PictureOfPeople):
    title: str
    subtitle: str
    headings: tuple[str, ...]
    """One for each cell of a row. The place and the name have none."""
    rows: tuple[Row, ...]


MOST_ROWS, MOST_COLUMNS = 30, 16
PITCH, LETTERS, HEADING, SMALLEST = 72, 44, 36, 28
NAME_WIDTH = 6.5
"""The least room for a name, in sizes of its lettering."""
PODIUM = 3
UNRULED = 5
"""More columns than this are ruled off."""


def draw_standings(standings: Standings) -> bytes:
    """The table as a JPEG. Raises ValueError for a table that is too large or ragged."""
    _check(standings)
    lines = 1 + len(standings.rows)
    pitch = min(PITCH, (TALLEST - BODY - MARGIN) // lines)
    size, edges = _columns(standings, min(LETTERS, pitch - 6))
    picture = chart.sheet(BODY + lines * pitch + MARGIN, standings.title, standings.subtitle)
    line = Box(MARGIN, BODY, WIDTH - MARGIN, BODY + pitch)
    _cells(picture, line, edges, standings.headings, min(size, HEADING), BRASS)
    for index, row in enumerate(standings.rows):
        line = line.moved(0, pitch)
        if index % 2 == 0:
            shapes.plate(picture, line, 10, SLATE)
        y, left = line.centre[1], MARGIN + 2 * size
        ink = BRASS if row.place <= PODIUM else MIST
        text.write(picture, (left - size / 2, y), str(row.place), size, ink, text.RIGHT, size * 3 // 2)
        text.write(picture, (left, y), row.name, size, IVORY, text.LEFT, edges[0] - left - 6)
        _cells(picture, line, edges, row.cells, size, IVORY)
    if len(standings.headings) > UNRULED:
        for x in edges[:-1]:
            shapes.tint(picture, Box(x - 1, BODY + pitch, x + 1, line.bottom), MIST, 0.2)
    return jpeg.encode(picture, jpeg.FINE)


def _check(standings: Standings) -> None:
    columns = len(standings.headings)
    if len(standings.rows) > MOST_ROWS or columns > MOST_COLUMNS:
        raise ValueError(f"a table has room for {MOST_ROWS} rows of {MOST_COLUMNS} cells")
    if any(len(row.cells) != columns for row in standings.rows):
        raise ValueError(f"every row needs {columns} cells, one for each heading")


def _columns(standings: Standings, largest: int) -> tuple[int, list[int]]:
    """The largest lettering that leaves the names their room, and the cells' edges from left to right."""
    columns = list(zip(standings.headings, *(row.cells for row in standings.rows), strict=True))
    for size in range(largest, SMALLEST - 1, -1):
        room = INNER - (2 + NAME_WIDTH) * size
        gap = size * (0.4 if len(columns) > UNRULED else 0.8)
        widths = [_width(heading, cells, size) + gap for heading, *cells in columns]
        if sum(widths) <= room:
            break
    squeeze = min(room / sum(widths), 1) if widths else 1
    offsets = accumulate(reversed(widths), initial=0.0)
    return size, [round(WIDTH - MARGIN - squeeze * offset) for offset in offsets][::-1]


def _width(heading: str, cells: Sequence[str], size: int) -> int:
    """A column of a cross table keeps its width while it is still empty."""
    return max(
        text.measure(heading, min(size, HEADING)), *(text.measure(cell, size) for cell in (*cells, "0:0"))
    )


def _cells(
    picture: Image.Image, line: Box, edges: Sequence[int], cells: Sequence[str], size: int, ink: Ink
) -> None:
    for (left, right), cell in zip(pairwise(edges), cells, strict=True):
        text.write(
            picture, ((left + right) / 2, line.centre[1]), cell, size, ink, room=max(right - left - 4, 1)
        )
