"""The steps that the touch board is sent, against the slow rules."""

from hypothesis import given, settings

from engine.rules.tree import step_tree
from engine.rules.turn import Step, Turn
from tests.engine.slow_rules import legal_plays, positions, rolls

ROOT = 1


def walks(tree, node=ROOT):
    if not tree[node]:
        yield ()
    for branch in tree[node]:
        yield from ((branch, *rest) for rest in walks(tree, branch[-1]))


@settings(max_examples=300)
@given(positions, rolls)
def test_the_tree_allows_every_legal_play_in_every_order_and_no_other(position, dice):
    begun = Turn.begin(position, dice)
    found = {tuple((start, die) for start, _, die, *_ in walk): walk for walk in walks(step_tree(begun))}
    assert found.keys() == legal_plays(position, dice).keys()
    for steps, walk in list(found.items())[::17]:
        turn = Turn.begin(position, dice).through(tuple(Step(*step) for step in steps))
        assert [(end, hits) for _, end, _, hits, _ in walk] == [
            (step.end, hit) for step, hit in zip(turn.steps, turn.hits, strict=True)
        ]
