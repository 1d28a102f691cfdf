"""The shipped nets and wildbg's."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from engine.rules.position import Position, Variant
from engine.search.evaluator import LOSE
from nets import inference
from nets.features import SCOUT_WIDTH, WIDTH, encode, encode_for_scout
from nets.judges import load_judges
from tests.engine.setups import long, short
from tests.engine.slow_rules import positions


def winning(judge, position):
    return judge.evaluate(position.board[None])[0, :LOSE].sum()


@given(positions)
def test_both_sides_are_described_alike(position):
    boards = np.array([position.board, position.turned.board])
    mine, theirs = encode(position.variant.is_long, boards)
    assert (mine == np.roll(theirs, WIDTH // 2)).all()
    assert 0 <= mine.min() <= mine.max() < 10
    assert encode_for_scout(position.variant.is_long, boards).shape == (2, SCOUT_WIDTH)


@given(positions)
def test_the_six_chances_add_up_to_one(judges, position):
    judge = judges(position.variant)
    for evaluate in (judge.evaluate, judge.scout):
        chances = evaluate(position.board[None])
        assert chances.min() >= 0
        assert chances.sum() == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(("variant", "make"), [(Variant.SHORT, short), (Variant.LONG, long)])
def test_the_start_is_even_and_a_long_lead_wins(judges, variant, make):
    lead = make({6: 5, 5: 5, 4: 5}, {12: 5, 11: 5, 10: 5})
    assert 0.45 < winning(judges(variant), Position.start(variant)) < 0.6
    assert winning(judges(variant), lead.turned) < 0.1 < 0.9 < winning(judges(variant), lead)


def test_a_batch_of_any_size_gives_each_board_its_own_answer(judges):
    pair = np.array([Position.start(Variant.SHORT).board, short({13: 15}, {24: 15}).board])
    evaluate, times = judges(Variant.SHORT).evaluate, inference.BATCH + 1
    assert np.allclose(evaluate(np.tile(pair, (times, 1, 1))), np.tile(evaluate(pair), (times, 1)), atol=1e-5)


@pytest.mark.parametrize("variant", Variant)
def test_a_shipped_net_is_small_enough_for_git(variant):
    assert all(path.stat().st_size <= 2 * 2**20 for path in inference.files(variant, inference.SHIPPED))


def test_a_folder_of_the_first_release_loads_with_the_opinions_that_it_had():
    """That release's `nardy train long --hidden 4` made the folder, in one lesson."""
    judge = inference.load(Variant.LONG, Path(__file__).with_name("early"))
    boards = long({24: 9, 20: 2, 18: 1, 11: 3}, {24: 11, 19: 2, 9: 2}).board[None]
    assert judge.evaluate(boards)[0, :3] == pytest.approx([0.18856, 0.15893, 0.18642], abs=2e-5)
    assert judge.scout(boards)[0, :3] == pytest.approx([0.16150, 0.16780, 0.18459], abs=2e-5)


def test_damaged_nets_are_refused(tmp_path):
    for path in inference.files(Variant.LONG, tmp_path):
        path.write_text("no net")
    with pytest.raises(inference.UnusableNets):
        inference.load(Variant.LONG, tmp_path)


def test_a_long_nardy_net_is_refused_for_backgammon(tmp_path):
    for net, copy in zip(
        inference.files(Variant.LONG, inference.SHIPPED),
        inference.files(Variant.SHORT, tmp_path),
        strict=True,
    ):
        copy.write_bytes(net.read_bytes())
    with pytest.raises(inference.UnusableNets):
        inference.load(Variant.SHORT, tmp_path)


def test_wildbg_gives_its_published_figures_and_plays_only_backgammon(shared, judges):
    with_wildbg = load_judges(shared / "backgammon" / "wildbg")
    race = short({7: 5, 6: 5, 5: 5}, {12: 5, 11: 5, 10: 5})
    chances = with_wildbg(Variant.SHORT).evaluate(np.array([Position.start(Variant.SHORT).board, race.board]))
    assert chances[0] == pytest.approx([0.3871, 0.1515, 0.0062, 0.3426, 0.1083, 0.0043], abs=1e-4)
    assert chances[1, :LOSE].sum() > 0.95
    start = Position.start(Variant.LONG)
    assert winning(with_wildbg(Variant.LONG), start) == winning(judges(Variant.LONG), start)


def test_a_judge_is_named_after_its_nets(judges):
    names = [judges(variant).name for variant in Variant]
    assert names == [inference.load(variant).name for variant in Variant]
    assert len({"", *names}) == 3
