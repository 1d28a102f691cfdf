"""Marks that show the side on turn what it may do."""

from functools import lru_cache

from PIL import Image

from engine.rules.position import POINTS
from engine.rules.steps import HEAD, HOME, OFF
from render.paint import pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.looks import LOOKS
from render.paint.palette import CORAL, EBONY, GREEN, IVORY, LIME, WHITE, YELLOW, Ink
from render.parts import panels
from render.parts.layout import CENTRE_X, CHECKER, FIELD, HEIGHT, POINT_WIDTH, RAIL, WIDTH, BoardLayout
from render.scene import Colour, Scene

RADIUS = CHECKER // 2
NUMBER_SIZE = 37
TAB = Box(0, 0, POINT_WIDTH - 8, RAIL - 8)


def draw_marks(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    mover, counts = scene.mover, scene.checkers(scene.mover)
    for point in scene.movable - {scene.chosen}:
        pieces.put(picture, _rim(), layout.slot(mover, point, counts[point]))
    for point in scene.targets:
        if point == OFF:
            tray = layout.tray(mover).grown(3)
            pieces.put(picture, _outline(tray.size), tray.centre)
        else:
            ring = _ring(RADIUS + 2, LIME, filled=not _opposing(scene, point))  # A blot keeps its colour.
            pieces.put(picture, ring, layout.slot(mover, point, counts[point] + 1))
    if scene.chosen is not None:
        ring = _ring(RADIUS + 7, YELLOW, filled=False)
        pieces.put(picture, ring, layout.slot(mover, scene.chosen, counts[scene.chosen]))
    for point in scene.crossed:
        count = max(counts[point], _opposing(scene, point))
        pieces.put(picture, _cross(), layout.slot(mover, point, count + 1))


def draw_numbers(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    """The points' numbers, each on a tab in the ink of its point's mark."""
    tabs: dict[int, Ink] = dict.fromkeys(scene.crossed, CORAL)
    tabs |= dict.fromkeys(scene.targets, LIME)
    if scene.chosen is not None:
        tabs[scene.chosen] = YELLOW
    for colour in {arrow.colour for arrow in scene.arrows if arrow.end == OFF}:
        for point in POINTS[:HOME]:  # Arrows to the tray pass under these numbers.
            tab = Box.around(layout.number(colour, point), 48, 34)
            shapes.plate(picture, tab, 10, LOOKS[scene.look].frame.dark, 0.7)
    for row, centre in _rows(scene.numbers, layout):
        pieces.put(picture, row, centre)
    for own in scene.movable.union(tabs).intersection(POINTS):
        point = own if scene.mover is Colour.LIGHT else layout.variant.facing(own)
        pieces.put(picture, _number(scene.numbers[point - 1], tabs.get(own)), layout.number(scene.mover, own))


@lru_cache(maxsize=12)
def _rows(numbers: tuple[int, ...], layout: BoardLayout) -> list[tuple[Image.Image, Spot]]:
    """The plain numbers, a row at a time, since one paste is much quicker than twelve."""
    sheet = Image.new("RGBA", (WIDTH, HEIGHT))
    for point, number in zip(POINTS, numbers, strict=True):
        text.write(sheet, layout.number(Colour.LIGHT, point), str(number), NUMBER_SIZE, IVORY)
    centres = ((CENTRE_X, layout.number(Colour.LIGHT, point)[1]) for point in (HOME, HEAD))
    return [(pieces.sprite(sheet.crop(Box.around(centre, FIELD.width, 32))), centre) for centre in centres]


@lru_cache(maxsize=96)
def _number(number: int, tab: Ink | None) -> Image.Image:
    """On its tab; without one, in the ink of a point that can move."""
    sign = Image.new("RGBA", TAB.size)
    if tab:
        shapes.plate(sign, TAB, 10, tab)
    text.write(sign, TAB.centre, str(number), NUMBER_SIZE, EBONY if tab else LIME)
    return pieces.sprite(sign)


def _opposing(scene: Scene, point: int) -> int:
    return (scene.position if scene.mover is Colour.LIGHT else scene.position.turned).opposing(point)


@lru_cache(maxsize=1)
def _rim() -> Image.Image:
    radius = RADIUS + 2
    rim = Image.new("RGBA", (2 * radius, 2 * radius))
    shapes.disc(rim, (radius, radius), radius, GREEN, rim=6)
    return pieces.sprite(rim)


@lru_cache(maxsize=3)
def _ring(radius: int, ink: Ink, filled: bool) -> Image.Image:
    ring, centre = Image.new("RGBA", (2 * radius, 2 * radius)), (radius, radius)
    if filled:
        shapes.disc(ring, centre, radius - 6, ink, 0.3)
    shapes.disc(ring, centre, radius, EBONY, 0.85, rim=12)
    shapes.disc(ring, centre, radius - 2, ink, rim=8)
    return pieces.sprite(ring)


@lru_cache(maxsize=1)
def _outline(size: tuple[int, int]) -> Image.Image:
    outline = Image.new("RGBA", size)
    shapes.plate(outline, Box(0, 0, *size), panels.CORNER + 3, LIME, rim=7)
    return pieces.sprite(outline)


@lru_cache(maxsize=1)
def _cross() -> Image.Image:
    cross = Image.new("RGBA", (CHECKER, CHECKER))
    near, far = 13, CHECKER - 13
    for width, ink in (20, EBONY), (17, WHITE), (10, CORAL):
        shapes.line(cross, ((near, near), (far, far)), width, ink)
        shapes.line(cross, ((near, far), (far, near)), width, ink)
    return pieces.sprite(cross)
