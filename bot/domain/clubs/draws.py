"""Who meets whom. Players are counted from 0, the best seed first, and None is a bye."""

Pair = tuple[int | None, int | None]


def knockout_rounds(players: int) -> int:
    return (players - 1).bit_length()


def knockout_opening(players: int) -> list[Pair]:
    """From the top of the bracket down. The best seeds have the byes, and meet as late as can be."""
    order = [0]
    while len(order) < players:
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return [
        (first, second if second < players else None)
        for first, second in zip(order[::2], order[1::2], strict=True)
    ]


def round_robin_rounds(players: int) -> int:
    return players - 1 + players % 2


def round_robin_pairs(players: int, number: int) -> list[Pair]:
    """Of a round, counted from 1. All but the best seed go round a circle, so the best two meet last."""
    circle = list(range(1, round_robin_rounds(players) + 1))
    turn = len(circle) - number
    ring = [0, *circle[turn:], *circle[:turn]]
    pairs = [(0, ring[1]), *(sorted((ring[1 + step], ring[-step])) for step in range(1, len(ring) // 2))]
    return [(first, second if second < players else None) for first, second in pairs]
