"""Lessons that are judged again, a roll deeper."""

import numpy as np
import pytest

from engine.match.stakes import Stakes
from engine.match.terms import Terms
from engine.rules.plays import expand
from engine.rules.position import Variant
from engine.rules.steps import MINE, THEIRS
from engine.search.evaluator import for_opponent
from engine.search.judge import POINTS_LOST, Judge
from engine.search.lookahead import Lookahead
from nets.training import deepening, replay, selfplay
from nets.training.cousins import with_cousins
from nets.training.deepening import deepened
from nets.training.selfplay import Lines, Samples, TaughtPlay, mean_over_rolls
from nets.training.starts import Starts
from tests.engine.setups import short


@pytest.mark.parametrize("variant", Variant)
def test_deepened_targets_are_those_of_a_search(judges, monkeypatch, variant):
    monkeypatch.setattr(selfplay, "GAMES", 1)
    monkeypatch.setattr(deepening, "TRACE", 0)
    monkeypatch.setattr(deepening, "REPLIES_BEHIND", np.inf)
    judge, random = judges(variant), np.random.default_rng(1)
    games = TaughtPlay(variant, Starts(variant, random), random)
    taught = games.lesson(judge)
    lesson, _ = deepened(variant.is_long, taught, games.lines, judge, random)
    searched = Lookahead(judge, variant.is_long).rolling(lesson.boards, [Stakes(Terms(variant))], 1)
    assert np.abs((lesson.targets - searched.chances) @ POINTS_LOST).mean() < 0.01
    (turns,) = (games.lines.played[:, 0] >= 0).nonzero()
    assert len(turns) > 16 and taught.rolls[games.lines.played[turns, 0]].tolist() == turns.tolist()


@pytest.mark.parametrize(("is_over", "passed"), [(False, deepening.TRACE), (True, 0)])
def test_a_later_correction_goes_back_to_all_the_rivals_of_its_own_game(judges, monkeypatch, is_over, passed):
    monkeypatch.setattr(deepening, "DISPUTED", 0.3)
    judge = judges(Variant.SHORT)
    boards = np.array([short({6: 1}, theirs).board for theirs in ({1: 2}, {2: 1}, {1: 1})])
    exact, too_hopeful = judge.evaluate(boards), np.float32([0.1, 0, 0, -0.1, 0, 0])
    lesson = Samples(
        boards, exact + np.outer([0, 0, 1], too_hopeful).astype(np.float32), 0, np.array([0, 0, 1])
    )
    lines = Lines(
        boards[[0, 0], None], np.ones((2, 1, 2), int), np.array([[0], [2]]), np.array([[is_over], [False]])
    )
    monkeypatch.setattr(deepening, "_overlooked", lambda *_: np.zeros((2, 1, 6)))
    deep, disputed = deepened(False, lesson, lines, judge, np.random.default_rng(1))
    assert deep.targets - exact == pytest.approx(np.outer([passed, passed, 0], too_hopeful), abs=1e-6)
    assert disputed.tolist() == [boards[2].tolist()]


def test_a_play_that_the_scout_hides_from_the_search_still_counts(judges, monkeypatch):
    monkeypatch.setattr(deepening, "TRACE", 0)
    exact = judges(Variant.SHORT).evaluate
    contrary = Judge(exact, lambda boards: for_opponent(exact(boards)))
    position = short({6: 1, 2: 1}, {6: 1, 5: 1})
    results, _ = expand(False, position.board[None], np.array([[2, 1]]))
    boards = np.array([position.board, *results])
    lesson = Samples(boards, exact(boards), 0, np.array([0, *[1] * len(results)]))
    lines = Lines(
        boards[[0, 0], None], np.tile([2, 1], (2, 1, 1)), np.array([[0], [1]]), np.zeros((2, 1), bool)
    )
    deep, _ = deepened(False, lesson, lines, contrary, np.random.default_rng(1))
    searched = mean_over_rolls(False, contrary, boards[:1], deepening.REPLIES_BEHIND)[0]
    hidden = np.ptp(exact(results) @ POINTS_LOST)
    assert hidden > 0.05 and (searched - deep.targets[0]) @ POINTS_LOST == pytest.approx(hidden, abs=0.02)


def test_a_replay_keeps_rivals_together_and_forgets_old_lessons(monkeypatch):
    monkeypatch.setattr(replay, "KEPT_LESSONS", 6)
    monkeypatch.setattr(replay, "PASSES", 4)
    kept, rolls = replay.Replay(np.random.default_rng(1)), np.arange(200).repeat(2)
    for number in range(10):
        mixed = kept.mixed_with(Samples(1000 * number + rolls, rolls, number, rolls))
    assert set(mixed.boards // 1000) == set(range(4, 10)) and mixed.games == 9
    assert set(np.bincount(mixed.rolls)) == {0, 2} and (mixed.boards[::2] == mixed.boards[1::2]).all()
    assert len(mixed.boards) == pytest.approx((1 + 5 * 3 / 6) * len(rolls), rel=0.1)


def test_cousins_come_of_a_rolls_contenders_by_the_same_dice(judges):
    judge, even = judges(Variant.SHORT), [0.5, 0, 0, 0.5, 0, 0]
    rivals = [short({24: 15}, {point: 15}).board for point in (13, 8, 9)]
    boards = np.array([*rivals, rivals[0], *[short({1: 1}, {}).board] * 2])
    targets = np.float32([even, even, [1, 0, 0, 0, 0, 0], even, even, even])
    lesson = Samples(boards, targets, 0, np.array([0, 0, 0, 1, 2, 2]))
    longer = with_cousins(False, lesson, 3, judge, np.random.default_rng(1))
    assert longer.rolls.tolist() == [0, 0, 0, 1, 2, 2, 3, 3]
    cousins = longer.boards[6:]
    assert (cousins[:, MINE] == boards[:2, THEIRS]).all()
    first, second = cousins[:, THEIRS] @ np.arange(26)
    assert first == second < 24 * 15
    assert (longer.targets[6:] == judge.evaluate(cousins)).all()
