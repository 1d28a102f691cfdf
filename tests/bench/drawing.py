"""How long a board takes to draw, over varied scenes: `python -m tests.bench.drawing`."""

import random
import statistics
import time
from collections import Counter

from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, CHECKERS, OFF
from render.board import draw_board
from render.scene import Arrow, ArrowKind, Colour, Cube, Die, Player, Scene

SCENES = 400
NAMES = ("Anna", "Boris", "Александра Константиновна Преображенская", "🎲 Tigran")


def random_position(rng):
    variant = rng.choice(list(Variant))
    points = rng.sample(POINTS, len(POINTS))
    bar = [] if variant.is_long else [BAR]
    mine = points[: rng.randint(2, 12)] + bar
    theirs = [variant.facing(point) for point in points[rng.randint(12, 22) :]] + bar
    sides = (Counter(rng.choices(side, k=rng.choice((8, CHECKERS, CHECKERS)))) for side in (mine, theirs))
    return Position.of(variant, *sides)


def occupied(checkers):
    return [point for point, count in enumerate(checkers) if count and point != OFF]


def random_roll(rng):
    first, second = rng.randint(1, 6), rng.randint(1, 6)
    return [first] * 4 if first == second else [first, second]


def random_arrows(rng, colour, checkers, kind):
    starts = ((rng.choice(occupied(checkers)), die) for die in random_roll(rng))
    return tuple(Arrow(colour, start, max(start - die, OFF), kind) for start, die in starts)


def random_scene(rng):
    """Every scene has arrows, and one in five has both plays of a review."""
    position, roll = random_position(rng), random_roll(rng)
    arrows = random_arrows(rng, Colour.RED, position.theirs, ArrowKind.LAST)
    if rng.random() < 0.2:
        arrows = random_arrows(rng, Colour.LIGHT, position.mine, ArrowKind.PLAYED)
        arrows += random_arrows(rng, Colour.LIGHT, position.mine, ArrowKind.BEST)
    chosen = rng.choice(occupied(position.mine))
    return Scene(
        position,
        *(Player(f"{rng.choice(NAMES)} {rng.randrange(100)}", rng.randrange(11)) for _ in Colour),
        numbers=tuple(POINTS),
        turn=Colour.LIGHT,
        dice=tuple(Die(value, used=rng.random() < 0.3) for value in roll),
        cube=Cube(2 ** rng.randrange(7), rng.choice([None, *Colour])),
        title=rng.choice(("", "Match to 11 · Crawford")),
        mirrored=rng.random() < 0.5,
        arrows=arrows,
        movable=frozenset(occupied(position.mine)),
        chosen=chosen,
        targets=frozenset(max(chosen - die, OFF) for die in roll),
    )


def measure(scene):
    """Milliseconds of this thread's processor time, and kilobytes."""
    started = time.thread_time()
    picture = draw_board(scene)
    return 1000 * (time.thread_time() - started), len(picture) / 1000


def main():
    rng = random.Random(1)
    (first, *times), sizes = zip(*(measure(random_scene(rng)) for _ in range(SCENES)), strict=True)
    print(f"first picture    {first:6.1f} ms")
    print(f"median           {statistics.median(times):6.1f} ms")
    print(f"95th percentile  {statistics.quantiles(times, n=20)[-1]:6.1f} ms")
    print(f"largest          {max(sizes):6.1f} KB")


if __name__ == "__main__":
    main()
