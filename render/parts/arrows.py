"""Steps as curved arrows, from the slot a checker leaves to the slot it takes."""

import cmath
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from engine.rules.steps import HOME, OFF
from render.paint import shapes, text
from render.paint.geometry import Box, Spot
from render.paint.palette import BLUE, EBONY, GREEN, ORANGE, WHITE, Ink
from render.parts.layout import CENTRE_X, CENTRE_Y, POINT_WIDTH, BoardLayout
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
    ArrowKind.PLAYED: Style(ORANGE, EBONY, dashed=True, aside=11),
    ArrowKind.BEST: Style(GREEN, WHITE, dashed=False, aside=-11),
}
SHAFT, EDGE, HEAD_WIDTH = 10, 3, 32
STRIDE = 7
"""The distance between the spots of a path. The four lengths below are in strides."""
HEAD_LENGTH, CLEARANCE, DASH, LABEL_REACH = 4, 2, 3, 5
SAMPLES = 2
"""How often an arc is sampled for each stride of its length, at least."""
SWEEP, HOP = 0.09, 46
"""An arc rises by this share of its span, and by this much more between neighbouring points."""
LANE = 58
"""How far from the middle of the board the dice can cover something."""

Path = tuple[complex, ...]
"""Spots as complex numbers, so that turning aside is a multiplication."""


def draw_arrows(picture: Image.Image, scene: Scene, layout: BoardLayout) -> None:
    """Like steps share one arrow, which is labelled with their number."""
    arrows = [
        (path, style, times)
        for kind, style in STYLES.items()
        for colour in Colour
        for path, times in _play(scene, layout, kind, colour)
    ]
    for path, style, _ in arrows:
        for ink, box, mask in _patches(path, style):
            picture.paste(ink, box, mask)
    for path, style, times in arrows:
        if times > 1:
            _label(picture, path, style, times)


def _play(scene: Scene, layout: BoardLayout, kind: ArrowKind, colour: Colour) -> Iterator[tuple[Path, int]]:
    """Replay one play from its rearmost step on, to learn how tall each stack is at the time."""
    steps = Counter((a.start, a.end) for a in scene.arrows if a.kind is kind and a.colour is colour)
    counts = list(scene.checkers(colour))
    if kind is ArrowKind.LAST:
        for start, end in steps.elements():
            counts[start] += 1
            counts[end] -= 1
    for (start, end), times in sorted(steps.items(), reverse=True):
        counts[end] += times
        source, aside = layout.slot(colour, start, counts[start]), STYLES[kind].aside
        if end == OFF:
            yield _path(source, _tray_place(layout, colour, start), aside, bend=0.3), times
        else:
            yield _path(source, layout.slot(colour, end, counts[end]), aside), times
        counts[start] -= times


def _tray_place(layout: BoardLayout, colour: Colour, point: int) -> Spot:
    """Each home point has its own place in the tray, so that their arrows stay apart."""
    across = min(point, HOME) / (HOME + 1.7)
    return layout.tray(colour).at(0.9 - across if layout.home_is_right(colour) else across, 0.5)


@lru_cache(maxsize=256)
def _path(start: Spot, end: Spot, aside: int, bend: float = 1) -> Path:
    """An arc that stops short of both centres, where a count may stand. A short hop arches highest."""
    tail, tip = complex(*start), complex(*end)
    span, middle = max(abs(tip - tail), POINT_WIDTH), (tail + tip) / 2
    outward = cmath.rect(1, cmath.phase(tip - tail)) * 1j
    bow = bend * (SWEEP * span + HOP * POINT_WIDTH / span)
    if _crowding(middle + outward * bow) > _crowding(middle - outward * bow):
        outward = -outward
    tail, tip = tail + outward * aside * 0.7, tip + outward * aside * 0.7
    pull = middle + outward * (2 * bow + 2.5 * aside)
    path, samples = [tip], round(SAMPLES * (abs(tip - pull) + abs(pull - tail)) / STRIDE)
    for t in (n / samples for n in range(samples + 1)):
        ahead = (1 - t) ** 2 * tip + 2 * t * (1 - t) * pull + t**2 * tail - path[-1]
        if abs(ahead) >= STRIDE:
            path.append(path[-1] + STRIDE * ahead / abs(ahead))
    return tuple(path[CLEARANCE:-CLEARANCE])


def _crowding(spot: complex) -> float:
    """Low in the open part of a row, high among the dice or towards the frame."""
    return abs(abs(spot.imag - CENTRE_Y) - 2.5 * LANE) + abs(spot.real - CENTRE_X) / 4


@lru_cache(maxsize=128)
def _patches(path: Path, style: Style) -> list[tuple[Ink, Box, Image.Image]]:
    """The edge and then the body of an arrow whose `path` runs back from its tip."""
    tip, shaft = path[0], path[HEAD_LENGTH:]
    barb = _normal(shaft[0], tip) * HEAD_WIDTH / 2
    head = _spots((tip, shaft[0] + barb, shaft[0] - barb, tip))
    edge, body = (shapes.Stencil(head + _spots(shaft), SHAFT / 2 + EDGE, fine=2) for _ in range(2))
    edge.line(head, 2 * EDGE)
    for stencil, width in (edge, SHAFT + 2 * EDGE), (body, SHAFT):
        stencil.polygon(head)
        stencil.line(_spots(shaft[-1:]), width)
    spine = path[HEAD_LENGTH - 1 :]
    edge.polygon(_ribbon(spine, SHAFT + 2 * EDGE))
    dash = DASH if style.dashed else len(spine)
    for start in range(0, len(spine) - 1, dash + 1):
        body.polygon(_ribbon(spine[start : start + dash + 1], SHAFT))
    layers = (style.edge, edge), (style.ink, body)
    return [(ink, box, mask) for ink, stencil in layers for box, mask in stencil.bands()]


def _ribbon(path: Path, width: int) -> list[Spot]:
    normals = [_normal(*pair) for pair in pairwise(path)]
    across = [(spot, normal * width / 2) for spot, normal in zip(path, normals + normals[-1:], strict=True)]
    return _spots((*(spot + half for spot, half in across), *(spot - half for spot, half in across[::-1])))


def _label(picture: Image.Image, path: Path, style: Style, times: int) -> None:
    """On the arrow but clear of the dice, or beside an arrow that is too short to carry it."""
    shaft = path[HEAD_LENGTH + LABEL_REACH : -LABEL_REACH]
    clear = [spot for spot in shaft if abs(spot.imag - CENTRE_Y) > LANE]
    if len(clear) > LABEL_REACH:
        spot = clear[int(len(clear) * (0.5 + style.aside / 42))]
    else:
        spot = path[len(path) // 2]
        bulge = cmath.phase(spot - (path[0] + path[-1]) / 2)
        spot += cmath.rect(LABEL_REACH * STRIDE, bulge)
    box = Box.around((spot.real, spot.imag), 48, 34)
    shapes.plate(picture, box.grown(EDGE), 17 + EDGE, style.edge)
    shapes.plate(picture, box, 17, style.ink)
    text.write(picture, box.centre, f"×{times}", 29, style.edge)


def _normal(start: complex, end: complex) -> complex:
    return 1j * (end - start) / abs(end - start)


def _spots(path: Path) -> list[Spot]:
    return [(spot.real, spot.imag) for spot in path]
