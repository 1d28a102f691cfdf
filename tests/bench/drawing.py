"""What a board costs, in play and over crowded scenes: `python -m tests.bench.drawing`."""

import random
import statistics
import time
from collections import Counter
from dataclasses import replace

from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, CHECKERS, OFF
from engine.rules.turn import Turn
from render.board import draw_board
from render.scene import Arrow, ArrowKind, Colour, CubeLook, Die, PlayerPanel, Scene

SCENES, GAMES = 400, 4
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
        *(PlayerPanel(f"{rng.choice(NAMES)} {rng.randrange(100)}", rng.randrange(11)) for _ in Colour),
        numbers=tuple(POINTS),
        turn=Colour.LIGHT,
        dice=tuple(Die(value, used=rng.random() < 0.3) for value in roll),
        cube=CubeLook(2 ** rng.randrange(7), rng.choice([None, *Colour])),
        title=rng.choice(("", "Match to 11 · Crawford")),
        mirrored=rng.random() < 0.5,
        arrows=arrows,
        movable=frozenset(occupied(position.mine)),
        chosen=chosen,
        targets=frozenset(max(chosen - die, OFF) for die in roll),
    )


def game_scenes(rng, variant):
    """What Light is shown in a game of random plays: two boards a step, and one once the turn is made."""
    position, arrows = Position.start(variant), ()
    names = (PlayerPanel(f"{name} {rng.randrange(100)}") for name in ("Anna", "Strong bot"))
    title, cube = ("Long nardy", None) if variant.is_long else ("Backgammon", CubeLook(1, None))
    table = Scene(position, *names, tuple(POINTS), Colour.LIGHT, cube=cube, title=title)
    while not (position.won or position.turned.won):
        turn = random_turn(rng, position)
        for step in *rng.choice(turn.paths), None:
            dice = (*(Die(made.die, used=True) for made in turn.steps), *map(Die, turn.dice_left))
            scene = replace(table, position=turn.position, dice=dice, arrows=() if turn.steps else arrows)
            movable = frozenset(point for point in occupied(turn.position.mine) if not turn.obstacle(point))
            yield replace(scene, movable=movable)
            if step:
                targets = frozenset(end for end in turn.reach(step.start) if not turn.position.is_closed(end))
                yield replace(scene, chosen=step.start, targets=targets)
                turn = turn.step(step)
        if turn.position.won:
            return
        reply = random_turn(rng, turn.position.turned)
        reply = reply.through(rng.choice(reply.paths))
        position = reply.position.turned
        arrows = tuple(Arrow(Colour.RED, step.start, step.end) for step in reply.steps)


def random_turn(rng, position):
    return Turn.begin(position, (rng.randint(1, 6), rng.randint(1, 6)))


def measure(scene):
    """Milliseconds of this thread's processor time, and kilobytes."""
    started = time.thread_time()
    picture = draw_board(scene)
    return 1000 * (time.thread_time() - started), len(picture) / 1000


def main():
    rng = random.Random(1)
    sets = {
        variant.value: [scene for _ in range(GAMES) for scene in game_scenes(rng, variant)]
        for variant in Variant
    }
    sets["crowded"] = [random_scene(rng) for _ in range(SCENES)]
    print(f"first picture {measure(random_scene(rng))[0]:.0f} ms")
    print("scenes    count  mean ms  95% ms  mean KB  largest KB")
    for name, scenes in sets.items():
        times, sizes = zip(*map(measure, scenes), strict=True)
        slow = statistics.quantiles(times, n=20)[-1]
        figures = statistics.fmean(times), slow, statistics.fmean(sizes), max(sizes)
        print("{:8}{:7}{:9.2f}{:8.2f}{:9.1f}{:12.1f}".format(name, len(scenes), *figures))


if __name__ == "__main__":
    main()
