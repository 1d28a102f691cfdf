"""Steps as curved arrows, from the slot a checker leaves to the slot it takes."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from engine.rules.steps import HOME, OFF
from render.paint import shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BLUE, EBONY, GREEN, ORANGE, WHITE, Ink
from render.parts.layout import CENTRE_X, CENTRE_Y, Layout
from render.scene import ArrowKind, Colour, Scene


@dataclass(frozen=True)
class Style:
    ink: Ink
    edge: Ink
    dashed: bool
    aside: int
    """How far the arrow keeps to one side, so that two kinds can share a step."""


STYLES = {
    ArrowKind.LAST: Style(BLUE, EBONY, dashed=False, aside=0),
    ArrowKind.PLAYED: Style(ORANGE, EBONY, dashed=True, aside=13),
    ArrowKind.BEST: Style(GREEN, WHITE, dashed=False, aside=-13),
}
SHAFT, EDGE, HEAD_WIDTH = 12, 3, 38
STRIDE = 8
"""The distance between the spots of a path. The four lengths below are in strides."""
HEAD_LENGTH, CLEARANCE, DASH, GAP = 4, 3, 3, 1
LANE = 70
"""How far from the middle of the board the dice can cover something."""

Path = tuple[complex, ...]
"""Spots as complex numbers, so that turning aside is a multiplication."""


def draw_arrows(picture: Image.Image, scene: Scene, layout: Layout) -> None:
    """Like steps share one arrow, which is labelled with their number."""
    arrows = [
        (_path(start, end, style.aside), style, times)
        for kind, style in STYLES.items()
        for colour in Colour
        for start, end, times in _flights(scene, layout, kind, colour)
    ]
    for path, style, _ in arrows:
        for ink, box, mask in _layers(path, style):
            picture.paste(ink, box, mask)
    for path, style, times in arrows:
        if times > 1:
            _label(picture, path, style, times)


def _flights(
    scene: Scene, layout: Layout, kind: ArrowKind, colour: Colour
) -> Iterator[tuple[Spot, Spot, int]]:
    """Replay one play from its rearmost step on, to learn how tall each stack is at the time."""
    steps = Counter((a.start, a.end) for a in scene.arrows if a.kind is kind and a.colour is colour)
    counts = list(scene.checkers(colour))
    if kind is ArrowKind.LAST:
        for start, end in steps.elements():
            counts[start] += 1
            counts[end] -= 1
    for (start, end), times in sorted(steps.items(), reverse=True):
        counts[end] += times
        landing = _tray_edge(layout, colour, start) if end == OFF else layout.slot(colour, end, counts[end])
        yield layout.slot(colour, start, counts[start]), landing, times
        counts[start] -= times


def _tray_edge(layout: Layout, colour: Colour, point: int) -> Spot:
    """Each home point has its own place in the tray, so that their arrows stay apart."""
    tray, across = layout.tray(colour), min(point, HOME) / (HOME + 3)
    return tray.at(0.8 - across if tray.left > CENTRE_X else across, 0.5)


def _path(start: Spot, end: Spot, aside: int) -> Path:
    """An arc that stops short of both centres, where a count may stand."""
    tail, tip = complex(*start), complex(*end)
    span = max(abs(tip - tail), 1)
    outward = 1j * cmath.exp(1j * cmath.phase(tip - tail))
    bow = 0.1 * span + 3000 / max(span, 60) + aside
    middle = (tail + tip) / 2
    if _crowding(middle + outward * bow) > _crowding(middle - outward * bow):
        outward = -outward
    tail, tip, pull = tail + outward * aside, tip + outward * aside, middle + outward * (2 * bow + aside)
    samples = (n / 200 for n in range(201))
    path = [tip]
    for spot in ((1 - t) ** 2 * tip + 2 * t * (1 - t) * pull + t**2 * tail for t in samples):
        if (gone := abs(spot - path[-1])) >= STRIDE:
            path.append(path[-1] + (spot - path[-1]) * STRIDE / gone)
    return tuple(path[CLEARANCE - 1 : -CLEARANCE + 1])


def _crowding(spot: complex) -> float:
    """Low in the open part of a row, high among the dice or towards the frame."""
    from_middle = abs(spot.imag - CENTRE_Y)
    return abs(from_middle - 2.5 * LANE) + abs(spot.real - CENTRE_X) / 4


@lru_cache(maxsize=32)
def _layers(path: Path, style: Style) -> tuple[tuple[Ink, Box, Image.Image], ...]:
    """The edge and the body of an arrow whose `path` runs back from its tip."""
    tip, neck = path[0], path[HEAD_LENGTH]
    barb = 1j * (tip - neck) / abs(tip - neck) * HEAD_WIDTH / 2
    head = _spots((tip, neck + barb, neck - barb, tip))
    shaft = _spots(path[HEAD_LENGTH:])
    dashes = [shaft[n : n + DASH] for n in range(0, len(shaft), DASH + GAP)] if style.dashed else [shaft]
    edge, body = (shapes.Stencil(head + shaft, SHAFT / 2 + EDGE, fine=2) for _ in range(2))
    edge.line(shaft, SHAFT + 2 * EDGE)
    edge.line(head, 2 * EDGE)
    edge.polygon(head)
    body.polygon(head)
    for dash in dashes:
        body.line(dash, SHAFT)
    return (style.edge, edge.box, edge.mask()), (style.ink, body.box, body.mask())


def _label(picture: Image.Image, path: Path, style: Style, times: int) -> None:
    """On the arrow but clear of the dice, or beside an arrow that is too short to carry it."""
    clear = [spot for spot in path[2 * HEAD_LENGTH : -HEAD_LENGTH] if abs(spot.imag - CENTRE_Y) > LANE]
    if clear:
        spot = clear[math.floor(len(clear) * (0.5 + style.aside / 50))]
    else:
        spot = path[len(path) // 2]
        bulge = spot - (path[0] + path[-1]) / 2
        spot += bulge / abs(bulge) * 36
    box = Box.around((spot.real, spot.imag), 56, 40)
    shapes.plate(picture, box.grown(EDGE), 20 + EDGE, style.edge)
    shapes.plate(picture, box, 20, style.ink)
    text.write(picture, box.centre, f"×{times}", 34, style.edge)


def _spots(path: Path) -> list[Spot]:
    return [(spot.real, spot.imag) for spot in path]
