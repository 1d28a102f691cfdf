"""Marks that show the side on turn what it may do."""

from functools import lru_cache

from PIL import Image

from engine.rules.position import POINTS
from engine.rules.steps import HOME, OFF
from render.paint import pieces, shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import CORAL, EBONY, GREEN, IVORY, LIME, WHITE, YELLOW, Ink
from render.paint.wood import WALNUT
from render.parts import panels
from render.parts.layout import CHECKER, POINT_WIDTH, RAIL, Layout
from render.scene import Colour, Scene

RADIUS = CHECKER // 2
NUMBER_SIZE = 44


def draw_marks(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    mover, counts = scene.mover, scene.checkers(scene.mover)
    for point in scene.movable - {scene.chosen}:
        shapes.disc(picture, layout.slot(mover, point, counts[point]), RADIUS + 2, GREEN, rim=6)
    for point in scene.targets:
        if point == OFF:
            shapes.plate(picture, layout.tray(mover).grown(3), panels.CORNER + 3, LIME, rim=8)
        else:
            _target(picture, layout.slot(mover, point, counts[point] + 1), hits=_opposing(scene, point) > 0)
    if scene.chosen is not None:
        _ring(picture, layout.slot(mover, scene.chosen, counts[scene.chosen]), RADIUS + 8, YELLOW)
    for point in scene.crossed:
        count = max(counts[point], _opposing(scene, point))
        pieces.put(picture, _cross(), layout.slot(mover, point, count + 1))


def draw_numbers(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    """The points' numbers, each on a tab in the ink of its point's mark."""
    tabs: dict[int | None, Ink] = dict.fromkeys(scene.crossed, CORAL)
    tabs |= dict.fromkeys(scene.targets, LIME)
    tabs[scene.chosen] = YELLOW
    for colour in {arrow.colour for arrow in scene.arrows if arrow.end == OFF}:
        for point in POINTS[:HOME]:  # Arrows to the tray pass under these numbers.
            shapes.plate(picture, Box.around(layout.number(colour, point), 56, 40), 12, WALNUT.dark, 0.7)
    for point, number in zip(POINTS, scene.numbers, strict=True):
        spot = layout.number(Colour.LIGHT, point)
        own = point if scene.mover is Colour.LIGHT else layout.variant.facing(point)
        ink = LIME if own in scene.movable else IVORY
        if own in tabs:
            shapes.plate(picture, Box.around(spot, POINT_WIDTH - 8, RAIL - 10), 12, tabs[own])
            ink = EBONY
        text.write(picture, spot, str(number), NUMBER_SIZE, ink)


def _opposing(scene: Scene, point: int) -> int:
    return (scene.position if scene.mover is Colour.LIGHT else scene.position.turned).opposing(point)


def _target(picture: Image.Image, centre: Spot, hits: bool) -> None:
    if not hits:  # A blot keeps its colour.
        shapes.disc(picture, centre, RADIUS - 4, LIME, 0.3)
    _ring(picture, centre, RADIUS + 2, LIME)


def _ring(picture: Image.Image, centre: Spot, radius: int, ink: Ink) -> None:
    shapes.disc(picture, centre, radius, EBONY, 0.85, rim=13)
    shapes.disc(picture, centre, radius - 2, ink, rim=9)


@lru_cache(maxsize=1)
def _cross() -> Image.Image:
    cross = Image.new("RGBA", (CHECKER, CHECKER))
    near, far = 16, CHECKER - 16
    for width, ink in (24, EBONY), (20, WHITE), (12, CORAL):
        shapes.line(cross, ((near, near), (far, far)), width, ink)
        shapes.line(cross, ((near, far), (far, near)), width, ink)
    return cross
