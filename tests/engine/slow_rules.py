"""The rules once more, written plainly and sharing no code with the engine, to check it against."""

from collections import Counter

from hypothesis import strategies as st

from engine.rules.position import Position, Variant


def opposite(long, point):
    return (point + 11) % 24 + 1 if long else 25 - point


def is_walled_in(mine, theirs):
    held = [mine[opposite(True, point)] > 0 for point in range(1, 25)]
    return any(all(held[low : low + 6]) and not any(theirs[: low + 1]) for low in range(19))


def stepped(long, mine, theirs, start, die):
    """Both sides after one step, or None if it is illegal. The head rule is the caller's."""
    if not mine[start] or (mine[25] and start != 25):
        return None
    mine, theirs, end = list(mine), list(theirs), start - die
    if end < 1:
        if any(mine[7:]) or (end < 0 and any(mine[start + 1 :])):
            return None
    elif theirs[opposite(long, end)] > (0 if long else 1):
        return None
    elif theirs[opposite(long, end)]:
        theirs[opposite(long, end)] = 0
        theirs[25] += 1
    mine[start] -= 1
    mine[max(end, 0)] += 1
    return None if long and is_walled_in(mine, theirs) else (tuple(mine), tuple(theirs))


def legal_plays(position, dice):
    """Every legal sequence of (start, die), with the position that it leads to."""
    long, double = position.variant is Variant.LONG, dice[0] == dice[1]
    from_head = 2 if double and dice[0] in (3, 4, 6) and position.mine[24] == 15 else 1
    finished = {}

    def go_on(sides, steps, left):
        finished[steps] = sides
        for start in range(1, 26) if left else ():
            if long and start == 24 and position.mine[24] - sides[0][24] == from_head:
                continue
            if after := stepped(long, *sides, start, left[0]):
                go_on(after, (*steps, (start, left[0])), left[1:])

    for order in [dice * 2] if double else [dice, dice[::-1]]:
        go_on((position.mine, position.theirs), (), order)
    most = max(map(len, finished))
    largest = max(steps[0][1] for steps in finished if steps) if most == 1 else 0
    return {
        steps: Position(position.variant, *sides)
        for steps, sides in finished.items()
        if sides[0][0] == 15 or (len(steps) == most and (most != 1 or steps[0][1] == largest))
    }


def random_position(random):
    """Crowded into a stretch of the board, so that blocks, bar and bear-off all come up often."""
    variant = random.choice(list(Variant))
    long = variant is Variant.LONG
    while True:
        low = random.choice([1, 1, random.randint(1, 18)])
        stretch = [(point - 1) % 24 + 1 for point in range(low, low + random.choice([6, 7, 9, 24]))]
        mine = Counter(random.choices(random.sample(stretch, 6), k=random.choice([1, 2, 5, 15, 15])))
        if random.random() < 0.1:
            mine = Counter({24: 15})
        free = [p for p in range(random.choice([1, 10]), 25) if opposite(long, p) not in mine]
        theirs = Counter(random.choices(free, k=random.choice([3, 15, 15])))
        if not long and (on_bar := random.choice([0, 0, 0, 1, 2])):
            mine = Counter([*mine.elements()][on_bar:] + [25] * on_bar)
        position = Position.of(variant, mine, theirs)
        if not (long and is_walled_in(position.mine, position.theirs)):
            return position


positions = st.randoms(use_true_random=True).map(random_position)
rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))
