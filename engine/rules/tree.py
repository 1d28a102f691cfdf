"""Every order in which a turn's steps can be made, for a board that knows no rules."""

from functools import cache, lru_cache

from engine.rules.steps import BAR, LEGAL, THEIRS, broken_rule, head_floor
from engine.rules.turn import IllegalMove, Step, Steps, Turn

WHOLE = 0
"""The node at which nothing is left to play."""

Branch = tuple[int, int, int, bool, int]
"""A step's start, end and die, whether it hits, and the node after it. Plain tuples become JSON fastest."""


@cache
def _last_branch(step: Step, hits: bool) -> Branch:
    """Made once: a tree may have these few ten thousand times over."""
    return step.start, step.end, step.die, hits, WHOLE


@lru_cache(maxsize=32)  # A turn is drawn again for each window, hint and start of a clock.
def step_tree(begun: Turn) -> list[list[Branch]]:
    """For each node, the steps that may follow. Node 1 is the root, and two orders of steps meet in one."""
    long = begun.origin.variant.is_long
    floor = head_floor(long, begun.origin.board, *begun.dice)
    turns, nodes = [begun, begun], dict[Steps, int | None]()

    def node_after(turn: Turn, step: Step) -> int | None:
        if (made := tuple(sorted((*turn.steps, step)))) not in nodes:
            try:
                after = turn.step(step)
            except IllegalMove:
                nodes[made] = None
            else:
                nodes[made] = len(turns) if after.steps_left else WHOLE
                turns.extend([after] if after.steps_left else [])
        return nodes[made]

    def branches(turn: Turn) -> list[Branch]:
        position = turn.position
        if len(turn.dice_left) == 1:  # Most nodes. Their steps are the turn's endings, which are known.
            hits = (turn.results[:, THEIRS, BAR] > position.theirs[BAR]).tolist()
            return [
                _last_branch(step, hit) for path, hit in zip(turn.paths, hits, strict=True) for step in path
            ]
        steps = [
            Step(start, die)
            for die in sorted(set(turn.dice_left))
            for start, count in enumerate(position.mine)
            if count and broken_rule(long, position.board, start, die, floor) == LEGAL
        ]
        return [
            (step.start, step.end, step.die, position.opposing(step.end) > 0, node)
            for step in steps
            if (node := node_after(turn, step)) is not None
        ]

    tree: list[list[Branch]] = [[]]
    while len(tree) < len(turns):
        tree.append(branches(turns[len(tree)]))
    return tree
