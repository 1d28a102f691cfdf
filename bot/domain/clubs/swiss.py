"""Pairing a Swiss round, as a matching of the greatest weight."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from bot.domain.clubs.pairing import Pair
from bot.domain.clubs.scorecard import Scorecard

STEP = 10**8
"""More than a whole round can cost in any one respect, so that no lesser wish outweighs a greater."""


def swiss_pairs(cards: Sequence[Scorecard], levels: Mapping[int, int]) -> list[Pair]:
    """`levels` has those who are to be paired, and the lower is the better. The best pair comes first.

    The bye goes only to one who has had the fewest. Then, in this order: as few rematches as can be, of
    those who have met least; equal levels; and within a level the upper half against the lower.
    """
    import rustworkx  # It takes 5 MB, which only the worker that pairs need spend.

    order = sorted(levels, key=lambda player: (levels[player], player))
    sizes, last, fewest = Counter(levels.values()), len(order), min(cards[player].byes for player in order)

    def cost(upper: int, lower: int) -> int:
        first, second = order[upper], order[lower]
        met, gap = cards[first].opponents.count(second), levels[second] - levels[first]
        spread = lower - upper - (0 if gap else sizes[levels[first]] // 2)
        return ((met > 0) * STEP + met) * STEP**2 + gap**2 * STEP + spread**2

    costs = {pair: cost(*pair) for pair in combinations(range(last), 2)}
    if last % 2:
        for place, player in enumerate(order):
            if cards[player].byes == fewest:
                costs[place, last] = (levels[order[-1]] - levels[player]) ** 2 * STEP + (last - place) ** 3
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(last + 1))
    graph.add_edges_from([(*pair, 2 * STEP**3 - each) for pair, each in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    places = sorted(map(sorted, matched), key=lambda pair: (pair[1] == last, pair))
    return [(order[upper], order[lower] if lower < last else None) for upper, lower in places]
