"""The arithmetic that the published scores rest on, and the building of the long nardy benchmark."""

import pytest

from bot.cli.questions import write_sides
from engine.rules.turn import Turn
from tests.bench import long_nardy, scores
from tests.engine.setups import long


def test_a_play_costs_its_listed_loss_or_else_the_worst():
    best, second, worst, unlisted = (long({point: 1}, {6: 1}).board.tolist() for point in range(1, 5))
    listed = (best, 0), (second, 0.02), (worst, 0.1)
    reference = [write_sides(*result) | {"loss": loss} for result, loss in listed]
    assert [scores.play_loss(reference, result) for result in (best, second, unlisted)] == [0, 0.02, 0.1]


@pytest.mark.parametrize(
    ("double", "accept", "loss"),
    [(True, True, 0), (False, True, 0.1), (True, False, 0.3), (False, False, 0.4)],
)
def test_a_cube_decision_adds_the_doublers_loss_and_the_takers(double, accept, loss):
    reference = {"no_double": 0.6, "take": 0.7, "drop": 1}
    assert scores.cube_loss(reference, (double, accept)) == pytest.approx(loss)


def test_a_resumed_build_is_the_same_and_another_method_is_refused(tmp_path):
    whole, resumed = tmp_path / "whole.gz", tmp_path / "resumed.gz"
    for positions, file in ((2, whole), (1, resumed), (2, resumed)):
        long_nardy.build(positions, trials=4, turns=2, file=file)
    with pytest.raises(SystemExit, match="was judged with"):
        long_nardy.build(3, trials=4, turns=3, file=resumed)
    assert whole.read_bytes() == resumed.read_bytes()
    assert_four_legal_plays(scores.read_cases(whole))


def test_the_benchmark_lists_legal_plays():
    cases = scores.read_cases(long_nardy.FILE)
    assert len(cases) == 500
    assert_four_legal_plays(cases)


def assert_four_legal_plays(cases):
    for question, reference in cases:
        results = Turn.begin(question.position, question.dice).results.tolist()
        losses = [loss for result in results if (loss := scores.listed_loss(reference, result)) is not None]
        assert len(losses) == 4 and min(losses) == 0
