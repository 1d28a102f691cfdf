"""Lessons that are judged again, a roll deeper."""

import numpy as np
import pytest

from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.rules.steps import MINE, THEIRS
from engine.search.judge import POINTS_LOST
from engine.search.lookahead import Lookahead
from nets.training import deepening, selfplay
from nets.training.cousins import with_cousins
from nets.training.deepening import WEIGHTS, Replay, deepened, fair_rolls
from nets.training.selfplay import Samples, TaughtPlay
from tests.engine.setups import short


def test_eight_rolls_stand_in_for_all_without_favouring_any():
    rolls = fair_rolls(6000, np.random.default_rng(1))
    shares = np.zeros((7, 7))
    np.add.at(shares, (rolls[..., 0], rolls[..., 1]), np.broadcast_to(WEIGHTS, rolls.shape[:2]) / len(rolls))
    assert shares[1:, 1:] == pytest.approx(np.full((6, 6), 1 / 36), rel=0.1)
    pips = rolls.sum(axis=2) * np.where(rolls[..., 0] == rolls[..., 1], 2, 1)
    assert pips @ WEIGHTS == pytest.approx(49 / 6)


@pytest.mark.parametrize("variant", Variant)
def test_deepened_targets_are_near_to_a_full_search(judges, monkeypatch, variant):
    monkeypatch.setattr(selfplay, "GAMES", 2)
    judge, random = judges(variant), np.random.default_rng(1)
    lesson = deepened(variant.is_long, TaughtPlay(variant, random).lesson(judge), judge, random)
    searched = Lookahead(judge, variant.is_long).rolling(lesson.boards, [Stakes(Terms(variant))], 1)
    assert np.abs((lesson.targets - searched.chances) @ POINTS_LOST).mean() < 0.05
    assert (lesson.targets != judge.evaluate(lesson.boards)).any(axis=1).all()


def test_rivals_meet_the_same_dice_and_a_finished_game_keeps_its_result(judges):
    judge, going_on = judges(Variant.SHORT), short({13: 15}, {8: 15}).board
    boards = np.array([going_on, going_on, *[short({1: 1}, {}).board] * 2])
    lesson = Samples(boards, judge.evaluate(boards), 0, np.array([0, 0, 1, 1]))
    targets = deepened(False, lesson, judge, np.random.default_rng(1)).targets
    assert targets[0] == pytest.approx(targets[1]) and targets[2].tolist() == [0, 0, 0, 1, 0, 0]


def test_a_replay_keeps_rivals_together_and_forgets_old_lessons(monkeypatch):
    monkeypatch.setattr(deepening, "KEPT_LESSONS", 6)
    replay, rolls = Replay(np.random.default_rng(1)), np.arange(200).repeat(2)
    for number in range(10):
        mixed = replay.mixed_with(Samples(1000 * number + rolls, rolls, number, rolls))
    assert set(mixed.boards // 1000) == set(range(4, 10)) and mixed.games == 9
    assert set(np.bincount(mixed.rolls)) == {0, 2} and (mixed.boards[::2] == mixed.boards[1::2]).all()
    assert len(mixed.boards) == pytest.approx(deepening.PASSES * len(rolls), rel=0.1)


def test_cousins_come_of_a_rolls_contenders_by_the_same_dice(judges):
    judge, even = judges(Variant.SHORT), [0.5, 0, 0, 0.5, 0, 0]
    rivals = [short({24: 15}, {point: 15}).board for point in (13, 8, 9)]
    boards = np.array([*rivals, rivals[0], *[short({1: 1}, {}).board] * 2])
    targets = np.float32([even, even, [1, 0, 0, 0, 0, 0], even, even, even])
    lesson = Samples(boards, targets, 0, np.array([0, 0, 0, 1, 2, 2]))
    longer = with_cousins(False, lesson, judge, np.random.default_rng(1))
    assert longer.rolls.tolist() == [0, 0, 0, 1, 2, 2, 3, 3]
    cousins = longer.boards[6:]
    assert (cousins[:, MINE] == boards[:2, THEIRS]).all()
    first, second = cousins[:, THEIRS] @ np.arange(26)
    assert first == second < 24 * 15
    assert (longer.targets[6:] == judge.evaluate(cousins)).all()
